#include "markers.h"

#include "characters.h"
#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::rst {
namespace {

bool ends_word(std::string_view line, std::size_t at) {
  return at == line.size() || is_blank(char_at(line, at));
}

bool consists_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == npos;
}

bool is_ordinal(std::string_view text) {
  return consists_of(text, "0123456789") || consists_of(text, "ivxlcdm") ||
         consists_of(text, "IVXLCDM") ||
         (text.size() == 1 && (text == "#" || is_alpha(text.front())));
}

bool is_option(std::string_view text) {
  const std::size_t name = text.starts_with("--") ? 2 : 1;
  return contains("-+/", char_at(text, 0)) && is_alnum(char_at(text, name)) &&
         (std::ranges::count(text, ' ') <= 1 || text.ends_with('>'));
}

} // namespace

std::size_t word_marker(std::string_view line, std::string_view marker) {
  return line.starts_with(marker) && ends_word(line, marker.size()) ? marker.size() : 0;
}

std::size_t bullet_marker(std::string_view line) {
  if (is_alnum(line.front())) {
    return 0;
  }
  for (const std::string_view bullet : {"-", "*", "+", "•", "‣", "⁃"}) {
    if (const std::size_t size = word_marker(line, bullet)) {
      return size;
    }
  }
  return 0;
}

std::size_t enumerator_marker(std::string_view line) {
  const std::size_t begin = line.starts_with('(') ? 1 : 0;
  std::size_t end = begin;
  while (is_alnum(char_at(line, end)) || char_at(line, end) == '#') {
    ++end;
  }
  const char suffix = char_at(line, end);
  const bool closed = suffix == ')' || (suffix == '.' && begin == 0);
  return closed && ends_word(line, end + 1) && is_ordinal(line.substr(begin, end - begin)) ? end + 1
                                                                                           : 0;
}

std::size_t field_marker(std::string_view line) {
  if (!line.starts_with(':') || char_at(line, 1) == ':' || ends_word(line, 1)) {
    return 0;
  }
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '\\') {
      ++at;
    } else if (line[at] == ':' && ends_word(line, at + 1)) {
      return is_blank(line[at - 1]) ? 0 : at + 1;
    } else if (line[at] == ':' && line[at + 1] == '`') {
      return 0;
    }
  }
  return 0;
}

std::size_t option_marker(std::string_view line) {
  if (!contains("-+/", line.front())) {
    return 0;
  }
  const std::size_t end = std::min(line.find("  "), line.find('\t'));
  if (end == npos || line.substr(0, end).find_first_of("`|") != npos) {
    return 0;
  }
  const auto is_one = [](std::string_view part) { return is_option(trim(part)); };
  return std::ranges::all_of(split(line.substr(0, end), ','), is_one) ? end : 0;
}

std::size_t directive_marker(std::string_view line) {
  const std::size_t name = simple_name_end(line, 0);
  const std::size_t colons = char_at(line, name) == ' ' ? name + 1 : name;
  return name > 0 && word_marker(line.substr(colons), "::") != 0 ? colons + 2 : 0;
}

bool is_punctuation(char c) { return c > ' ' && c <= '~' && !is_alnum(c); }

bool is_adornment(std::string_view line) {
  return is_punctuation(char_at(line, 0)) && line.find_first_not_of(line.front()) == npos;
}

bool is_grid_border(std::string_view line) {
  return line.size() > 4 && line.starts_with("+-") && line.ends_with("-+") &&
         consists_of(line, "+-");
}

bool is_simple_table_top(std::string_view line) {
  return line.starts_with('=') && consists_of(line, "= \t") && !is_adornment(line);
}

} // namespace doclint::rst
