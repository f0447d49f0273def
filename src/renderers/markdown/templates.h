#pragma once

#include <string_view>

namespace doclint::markdown {

/// Whether a file is a template or a part of other pages, whose relative links start from
/// somewhere else. `path` is relative to the project's top.
bool is_template(std::string_view path);

} // namespace doclint::markdown
