#pragma once

#include <string_view>

namespace doclint {

/// The YAML or TOML block that `page` starts with, with its delimiters; else empty.
std::string_view front_matter(std::string_view page);

} // namespace doclint
