#pragma once

#include "doclint/base/span.h"

#include <optional>
#include <string>
#include <string_view>

namespace doclint {

/// Views into one URL, still percent-encoded.
struct UrlParts {
  std::string_view scheme; ///< without its colon
  std::optional<std::string_view> authority;
  std::string_view path;
  std::optional<std::string_view> query;
  std::optional<std::string_view> fragment;

  bool is_local() const { return scheme.empty() && !authority; }
};

UrlParts split_url(std::string_view url);
/// What a browser does first: trims, drops tabs and newlines, and reads `\` in the path as `/`.
std::string clean_url(std::string_view url);
bool is_http_url(std::string_view url);
/// The same, or `//host/path`, which takes the scheme of its page.
inline bool is_web_url(std::string_view url) { return is_http_url(url) || url.starts_with("//"); }
/// Whether it holds `{{`, `{%` or `${`, which a later step fills in.
bool has_template_syntax(std::string_view target);
/// A `%` that starts no escape stays.
std::string percent_decode(std::string_view text);
/// Encodes every byte but letters, digits, `-._~` and those in `keep`.
std::string percent_encode(std::string_view text, std::string_view keep = "/");
/// The part of a fragment that names an anchor: empty for `#top`, a route or a text directive.
std::string_view anchor_part(std::string_view fragment);

/// The next http(s) URL in plain prose at or after `from`, as a reader would delimit it: without
/// the sentence's punctuation, and without a closing bracket that it did not open.
std::optional<Span> find_bare_url(std::string_view prose, std::size_t from = 0);

} // namespace doclint
