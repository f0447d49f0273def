#include "doclint/trace/words.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint::trace {
namespace {

// Enough bytes to hold a few words. A page has more markup between them than its source.
constexpr std::size_t page_window = 320;
constexpr std::size_t source_window = 160;
constexpr std::size_t longest_link = 1000;

std::size_t end_of_word(std::string_view text, std::size_t at) {
  while (is_word(char_at(text, at))) {
    ++at;
  }
  return at;
}

/// The offset after the next `closer`, or `at` itself if none is near.
std::size_t past(std::string_view text, std::size_t at, char closer) {
  const std::size_t distance = text.substr(at, longest_link).find(closer);
  return distance == npos ? at : at + distance + 1;
}

/// Where the markup that starts at `at` ends; `at` itself if none starts there.
std::size_t end_of_markup(std::string_view text, std::size_t at) {
  const char next = char_at(text, at + 1);
  switch (text[at]) {
  case '<':
    return is_space(next) ? at : past(text, at, '>');
  case ']':
    return next == '(' || next == '[' ? past(text, at + 1, next == '(' ? ')' : ']') : at;
  case '&': {
    const std::size_t end = end_of_word(text, at + (next == '#' ? 2 : 1));
    return char_at(text, end) == ';' ? end : at;
  }
  case ':':
  case '{': {
    const std::size_t end = end_of_word(text, at + 1);
    return contains(":}", char_at(text, end)) && char_at(text, end + 1) == '`' ? end : at;
  }
  case '\\':
  case '@':
    return is_word(char_at(text, at - 1)) ? at : end_of_word(text, at + 1);
  default:
    return at;
  }
}

/// The last `size` bytes before `end`, without the rest of a tag that the cut went through.
std::string_view window_before(std::string_view text, std::size_t end, std::size_t size) {
  if (end <= size) {
    return text.substr(0, end);
  }
  const std::string_view window = text.substr(end - size, size);
  const std::size_t close = window.find('>');
  return close < window.find('<') ? window.substr(close + 1) : window;
}

/// The tag or angle brackets around `url`; else `url` itself.
Span brackets_around(std::string_view text, Span url) {
  const std::size_t floor = url.begin - std::min<std::size_t>(url.begin, longest_link);
  const std::size_t mark = text.substr(floor, url.begin - floor).find_last_of("<>");
  const bool is_inside = mark != npos && text[floor + mark] == '<' &&
                         (floor + mark + 1 == url.begin || contains("\"'=", text[url.begin - 1]));
  return is_inside ? Span{floor + mark, past(text, url.end, '>')} : url;
}

bool is_block_tag(std::string_view markup, std::size_t angle) {
  const std::string_view tag =
      markup.substr(angle + (char_at(markup, angle + 1) == '/' ? 2 : 1), 16);
  return is_one_of(tag.substr(0, tag.find_first_of(" />")),
                   "para title entry simplesect programlisting verbatim formula image "
                   "p div td th dd dt dl li ul ol table h1 h2 h3 h4");
}

} // namespace

std::string visible_words(std::string_view markup) {
  std::string words;
  words.reserve(markup.size());
  for (std::size_t at = 0; at < markup.size();) {
    if (is_alnum(markup[at])) {
      words += to_lower(markup[at++]);
    } else if (is_ascii(markup[at])) {
      at = std::max(end_of_markup(markup, at), at + 1);
    } else {
      const Character character = character_at(markup, at);
      words += is_alphanumeric(character.code) ? markup.substr(at, character.size) : "";
      at += character.size;
    }
  }
  return words;
}

Wording wording_on_page(std::string_view page, Span url) {
  const Span tag = brackets_around(page, url);
  std::string_view text;
  if (starts_ignoring_case(tag.in(page), "<a") && is_space(char_at(page, tag.begin + 2))) {
    text = page.substr(tag.end, longest_link);
    text = text.substr(0, std::min(text.find("</a>"), text.find("</A>")));
  }
  return {visible_words(window_before(page, tag.begin, page_window)), visible_words(text),
          visible_words(page.substr(tag.end + text.size(), page_window))};
}

Wording wording_in_paragraph(std::string_view markup, Span link) {
  constexpr std::size_t most_letters = 24;
  std::string_view before = window_before(markup, link.begin, 2 * page_window);
  std::size_t start = before.rfind('<');
  while (start != npos && !is_block_tag(before, start)) {
    start = before.substr(0, start).rfind('<');
  }
  before.remove_prefix(start != npos ? start : 0);
  std::string_view after = markup.substr(link.end, 2 * page_window);
  after = after.substr(0, after.find("More...</a>")); // Doxygen's, after a brief description
  std::size_t stop = after.find('<');
  while (stop != npos && !is_block_tag(after, stop)) {
    stop = after.find('<', stop + 1);
  }
  const std::string lead = visible_words(before);
  return {lead.substr(lead.size() - std::min(lead.size(), most_letters)),
          visible_words(link.in(markup).substr(0, longest_link)).substr(0, most_letters),
          visible_words(after.substr(0, stop)).substr(0, most_letters)};
}

Wording wording_in_source(std::string_view source, Span url, Span passage) {
  const std::string_view text = passage.in(source);
  const Span link = brackets_around(text, {url.begin - passage.begin, url.end - passage.begin});
  return {.before = visible_words(window_before(text, link.begin, source_window)),
          .after = visible_words(text.substr(link.end, source_window))};
}

std::string_view declared_name(std::string_view code) {
  code = code.substr(0, longest_link);
  std::string_view name;
  for (std::size_t at = 0; at < code.size();) {
    const std::string_view rest = code.substr(at);
    std::size_t next = at + 1;
    if (is_word(rest[0])) {
      next = end_of_word(code, at);
      name = code.substr(at, next - at);
    } else if (rest.starts_with("//") || rest.starts_with("#[")) {
      next = past(code, at, '\n');
    } else if (rest.starts_with("::")) {
      next = at + 2;
    } else if (rest[0] == '<' || rest[0] == '[' || (rest[0] == '(' && name == "pub")) {
      next = past(code, at, ">])"[std::string_view("<[(").find(rest[0])]);
    } else if (contains("({;=:,", rest[0])) {
      break;
    }
    at = std::max(next, at + 1);
  }
  return name;
}

} // namespace doclint::trace
