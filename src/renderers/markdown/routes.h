#pragma once

#include <string>
#include <string_view>

namespace doclint::site {

/// `/a/b` for `/a/b/`, `/a/b.html`, `/a/b.md` and `/a/b/index.html`.
std::string route_of(std::string_view path);

} // namespace doclint::site
