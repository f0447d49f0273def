#include "doclint/base/url.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint {
namespace {

std::size_t scheme_length(std::string_view url) {
  if (!is_alpha(char_at(url, 0))) {
    return 0;
  }
  std::size_t at = 1;
  while (at < url.size() && (is_alnum(url[at]) || contains("+-.", url[at]))) {
    ++at;
  }
  return char_at(url, at) == ':' ? at : 0;
}

/// Where the URL that runs on from `at` stops being one.
std::size_t end_of_url_run(std::string_view prose, std::size_t at) {
  int parentheses = 0;
  int brackets = 0;
  while (at < prose.size()) {
    const auto [code, size] = character_at(prose, at);
    const char c = prose[at];
    if (code >= 0x80 ? !contains("LNM", unicode_category(code).front())
                     : code <= ' ' || code == 0x7F || contains("<>\"`\\", c)) {
      break;
    }
    parentheses += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    brackets += static_cast<int>(c == '[') - static_cast<int>(c == ']');
    if (parentheses < 0 || brackets < 0) {
      break;
    }
    at += size;
  }
  return at;
}

} // namespace

UrlParts split_url(std::string_view url) {
  UrlParts parts;
  if (const std::size_t hash = url.find('#'); hash != npos) {
    parts.fragment = url.substr(hash + 1);
    url = url.substr(0, hash);
  }
  if (const std::size_t question = url.find('?'); question != npos) {
    parts.query = url.substr(question + 1);
    url = url.substr(0, question);
  }
  if (const std::size_t length = scheme_length(url); length > 0) {
    parts.scheme = url.substr(0, length);
    url.remove_prefix(length + 1);
  }
  if (url.starts_with("//")) {
    const std::size_t end = std::min(url.find('/', 2), url.size());
    parts.authority = url.substr(2, end - 2);
    url.remove_prefix(end);
  }
  parts.path = url;
  return parts;
}

std::string clean_url(std::string_view url) {
  const auto is_padding = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  while (!url.empty() && is_padding(url.front())) {
    url.remove_prefix(1);
  }
  while (!url.empty() && is_padding(url.back())) {
    url.remove_suffix(1);
  }
  std::string cleaned(url);
  std::erase_if(cleaned, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
  for (char& c : cleaned) {
    if (c == '?' || c == '#') {
      break;
    }
    c = c == '\\' ? '/' : c;
  }
  return cleaned;
}

bool is_http_url(std::string_view url) {
  return starts_ignoring_case(url, "http://") || starts_ignoring_case(url, "https://");
}

bool has_template_syntax(std::string_view target) {
  return contains(target, '{') &&
         (contains(target, "{{") || contains(target, "{%") || contains(target, "${"));
}

std::string percent_decode(std::string_view text) {
  std::string decoded;
  decoded.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    const int high = text[at] == '%' ? hex_value(char_at(text, at + 1)) : -1;
    const int low = high >= 0 ? hex_value(char_at(text, at + 2)) : -1;
    if (low >= 0) {
      decoded += static_cast<char>(high * 16 + low);
      at += 2;
    } else {
      decoded += text[at];
    }
  }
  return decoded;
}

std::string percent_encode(std::string_view text, std::string_view keep) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char c : text) {
    if (is_alnum(c) || contains("-._~", c) || contains(keep, c)) {
      encoded += c;
    } else {
      const auto byte = static_cast<unsigned char>(c);
      encoded += {'%', digits[byte / 16], digits[byte % 16]};
    }
  }
  return encoded;
}

std::string_view anchor_part(std::string_view fragment) {
  fragment = fragment.substr(0, fragment.find(":~:"));
  const bool is_route = fragment.starts_with('!') || fragment.starts_with('/');
  return is_route || equals_ignoring_case(fragment, "top") ? std::string_view{} : fragment;
}

std::optional<Span> find_bare_url(std::string_view prose, std::size_t from) {
  for (std::size_t at = prose.find("http", from); at != npos; at = prose.find("http", at + 4)) {
    const std::string_view rest = prose.substr(at);
    if (!rest.starts_with("http://") && !rest.starts_with("https://")) {
      continue;
    }
    const std::size_t host = at + rest.find("//") + 2;
    if (!is_alphanumeric(character_at(prose, host).code)) {
      continue;
    }
    std::size_t end = end_of_url_run(prose, host);
    while (contains(".,;:!?'*([", prose[end - 1])) {
      --end;
    }
    return Span(at, end);
  }
  return std::nullopt;
}

} // namespace doclint
