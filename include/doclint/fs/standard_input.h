#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace doclint {

/// Throws FileError, also past `max_file_size`.
std::string read_standard_input();
/// The next bytes that come within `wait`, which is for ever if negative; empty if none do.
/// Nothing once the input has ended.
std::optional<std::string> poll_standard_input(std::chrono::milliseconds wait);

} // namespace doclint
