#include "heading_ids.h"

#include "doclint/text/entities.h"
#include "doclint/text/unicode.h"

namespace doclint::markdown {
namespace {

constexpr std::string_view zero_width_joiner = "\u200d";

bool github_keeps(char32_t code) {
  const std::string_view category = unicode_category(code);
  return category[0] == 'L' || category[0] == 'M' || category == "Nd" || category == "Nl" ||
         category == "Pc" || code == '-' || code == U'\u200d';
}

std::string github_slug(std::string_view heading) {
  const std::string lower = unicode_lower(heading);
  std::string slug;
  for (std::size_t at = 0; at < lower.size();) {
    const Character character = character_at(lower, at);
    if (character.code == ' ') {
      slug += '-';
    } else if (github_keeps(character.code)) {
      slug.append(lower, at, character.size);
    }
    at += character.size;
  }
  return slug;
}

std::string without_tags(std::string_view html) {
  std::string text;
  bool in_tag = false;
  for (const char c : html) {
    in_tag = in_tag || c == '<';
    if (!in_tag) {
      text += c;
    }
    in_tag = in_tag && c != '>';
  }
  return decode_entities(text);
}

/// The next `<h1` to `<h6` when `start` is "<h", or the next end tag when it is "</h".
std::size_t find_heading_tag(std::string_view html, std::string_view start, std::size_t from) {
  std::size_t at = html.find(start, from);
  while (at != npos && !is_digit(char_at(html, at + start.size()))) {
    at = html.find(start, at + 1);
  }
  return at;
}

} // namespace

void HeadingIds::add_heading(std::string_view text, Span place) {
  const std::string id = unique(github_slug(text));
  sink_.define(id, place);
  // GitHub's versions differ on the joiner inside an emoji.
  if (contains(id, zero_width_joiner)) {
    sink_.define(replace_all(id, zero_width_joiner, ""), place);
  }
}

void HeadingIds::add_html(const MappedText& html) {
  const std::string lower = ascii_lower(html.text());
  for (std::size_t begin = find_heading_tag(lower, "<h", 0); begin != npos;) {
    const std::size_t end = std::min(find_heading_tag(lower, "</h", begin), lower.size());
    add_heading(without_tags(html.text().substr(begin, end - begin)), html.to_file(begin, end));
    begin = find_heading_tag(lower, "<h", end);
  }
}

std::string HeadingIds::unique(const std::string& slug) {
  std::string id = slug;
  while (repeats_.contains(id)) {
    id = slug + "-" + std::to_string(++repeats_[slug]);
  }
  repeats_.emplace(id, 0);
  return id;
}

} // namespace doclint::markdown
