#pragma once

#include <optional>
#include <string_view>
#include <vector>

// Attribute values with a grammar of their own. Results are views into the argument.
namespace doclint::html {

std::vector<std::string_view> srcset_urls(std::string_view srcset);
/// The URL in the `content` of a `meta` refresh.
std::optional<std::string_view> refresh_url(std::string_view content);
/// The label after `name=`, as in `text/html; charset=utf-8`.
std::optional<std::string_view> encoding_label(std::string_view content, std::string_view name);

} // namespace doclint::html
