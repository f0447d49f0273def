#include "attribute_values.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::html {
namespace {

constexpr std::string_view html_spaces = " \t\n\r\f";

void skip_while(std::string_view& text, std::string_view bytes) {
  text.remove_prefix(std::min(text.find_first_not_of(bytes), text.size()));
}

} // namespace

std::vector<std::string_view> srcset_urls(std::string_view srcset) {
  std::vector<std::string_view> urls;
  for (skip_while(srcset, " \t\n\r\f,"); !srcset.empty(); skip_while(srcset, " \t\n\r\f,")) {
    // A comma inside a URL belongs to it; only one at its end separates.
    const std::string_view word = srcset.substr(0, srcset.find_first_of(html_spaces));
    urls.push_back(word.substr(0, word.find_last_not_of(',') + 1));
    srcset.remove_prefix(word.size());
    bool in_parentheses = false;
    while (!word.ends_with(',') && !srcset.empty() && (in_parentheses || srcset.front() != ',')) {
      in_parentheses = srcset.front() == '(' || (in_parentheses && srcset.front() != ')');
      srcset.remove_prefix(1);
    }
  }
  return urls;
}

std::optional<std::string_view> refresh_url(std::string_view content) {
  content = trim(content);
  const std::size_t delay = content.find_first_not_of("0123456789.");
  if (delay == 0 || delay == npos || !contains(" \t\n\r\f;,", content[delay])) {
    return std::nullopt;
  }
  content = trim_left(content.substr(delay));
  if (content.starts_with(';') || content.starts_with(',')) {
    content = trim_left(content.substr(1));
  }
  if (starts_ignoring_case(content, "url") && trim_left(content.substr(3)).starts_with('=')) {
    content = trim_left(content.substr(content.find('=') + 1));
  }
  for (const std::string_view quote : {"'", "\"", "&quot;", "&apos;", "&#39;", "&#x27;", "&#34;"}) {
    if (content.starts_with(quote)) {
      content.remove_prefix(quote.size());
      content = trim(content.substr(0, content.find(quote)));
      break;
    }
  }
  return content.empty() ? std::nullopt : std::optional(content);
}

std::optional<std::string_view> encoding_label(std::string_view content, std::string_view name) {
  const std::size_t at = ascii_lower(content).find(name);
  if (at == npos) {
    return std::nullopt;
  }
  content.remove_prefix(at + name.size());
  skip_while(content, " \t\n\r\f=\"'");
  return content.substr(0, content.find_first_of(" \t\n\r\f;\"'"));
}

} // namespace doclint::html
