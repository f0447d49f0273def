#pragma once

#include <string_view>

namespace doclint {

/// The YAML or TOML block that `page` starts with, with its delimiters; else empty.
std::string_view front_matter(std::string_view page);

/// The value of a top-level `key: value` or `key = value` line, without quotes; else empty.
std::string_view top_level_value(std::string_view settings, std::string_view key);

} // namespace doclint
