#include "doclint/syntax/markdown/front_matter.h"

#include "doclint/base/strings.h"

namespace doclint {
namespace {

std::string_view line_from(std::string_view text, std::size_t begin) {
  return text.substr(begin, text.find('\n', begin) - begin);
}

/// Tells `title: x` from the first paragraph after a thematic break.
bool starts_with_key(std::string_view line) {
  const std::size_t colon = line.find(':');
  return colon != npos && !contains(line.substr(0, colon), '[') &&
         (colon + 1 == line.size() || is_blank(line[colon + 1]));
}

} // namespace

std::string_view front_matter(std::string_view page) {
  const std::string_view first = line_from(page, 0);
  const std::string_view fence = trim_right(first);
  if (fence != "---" && fence != "+++") {
    return {};
  }
  bool has_key = fence == "+++";
  for (std::size_t at = first.size() + 1; at < page.size();) {
    const std::string_view line = line_from(page, at);
    const std::string_view content = trim_right(line);
    if (content == fence || content == "...") {
      return page.substr(0, at + line.size());
    }
    if (!has_key && !content.empty() && !trim_left(content).starts_with('#')) {
      if (!starts_with_key(content)) {
        return {};
      }
      has_key = true;
    }
    at += line.size() + 1;
  }
  return {};
}

} // namespace doclint
