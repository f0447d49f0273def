#pragma once

#include <string>

namespace doclint {

/// Throws FileError, also past `max_file_size`.
std::string read_standard_input();

} // namespace doclint
