#pragma once

#include <string_view>

namespace doclint {

/// Whether a part of the relative path is a name that generators give their templates' folder.
bool is_in_template_directory(std::string_view path);

} // namespace doclint
