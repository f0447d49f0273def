#include "characters.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

namespace doclint::rst {
namespace {

constexpr char32_t first_non_ascii = 0x80;

bool is_white(char32_t code) {
  return code < first_non_ascii ? is_space(static_cast<char>(code))
                                : unicode_category(code).starts_with('Z');
}

bool is_name_character(char32_t code) {
  return code < first_non_ascii ? is_alnum(static_cast<char>(code)) : is_alphanumeric(code);
}

bool is_name_joiner(char c) { return contains("-._+:", c); }

bool is_boundary(char32_t code, std::string_view ascii, std::string_view categories) {
  return is_white(code) || (code < first_non_ascii ? contains(ascii, static_cast<char>(code))
                                                   : is_one_of(unicode_category(code), categories));
}

} // namespace

bool is_space_at(std::string_view text, std::size_t at) {
  return is_white(character_at(text, at).code);
}

bool is_space_before(std::string_view text, std::size_t at) {
  return at > 0 && is_white(character_before(text, at).code);
}

bool is_escaped(std::string_view text, std::size_t at) {
  std::size_t count = 0;
  while (count < at && text[at - count - 1] == '\\') {
    ++count;
  }
  return count % 2 == 1;
}

bool may_start_markup(std::string_view text, std::size_t at) {
  return at == 0 || is_boundary(character_before(text, at).code, "\"'(<[{-/:", "Ps Pi Pf Pd Po");
}

bool may_end_markup(std::string_view text, std::size_t at) {
  return at >= text.size() ||
         is_boundary(character_at(text, at).code, "\"')>]}-/:\\.,;!?", "Pe Pi Pf Pd Po");
}

bool is_quoted(std::string_view text, std::size_t begin, std::size_t end) {
  if (begin == 0) {
    return false;
  }
  const char32_t before = character_before(text, begin).code;
  const char32_t after = character_at(text, end).code;
  if (before >= first_non_ascii && after >= first_non_ascii) {
    return is_one_of(unicode_category(before), "Ps Pi Pf") &&
           is_one_of(unicode_category(after), "Pe Pi Pf");
  }
  const std::size_t pair = std::u32string_view(U"\"'(<[{").find(before);
  return pair != npos && after == std::u32string_view(U"\"')>]}")[pair];
}

std::size_t simple_name_end(std::string_view text, std::size_t begin) {
  std::size_t end = begin;
  while (true) {
    const std::size_t next = end > begin && is_name_joiner(char_at(text, end)) ? end + 1 : end;
    const Character character = character_at(text, next);
    if (!is_name_character(character.code)) {
      return end;
    }
    end = next + character.size;
  }
}

std::size_t simple_name_begin(std::string_view text, std::size_t end) {
  std::size_t begin = end;
  while (begin > 0) {
    const std::size_t next = begin < end && is_name_joiner(text[begin - 1]) ? begin - 1 : begin;
    const Character character = next > 0 ? character_before(text, next) : Character{};
    if (!is_name_character(character.code)) {
      break;
    }
    begin = next - character.size;
  }
  return begin;
}

std::string unescape(std::string_view text) {
  if (!contains(text, '\\')) {
    return std::string(text);
  }
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_escape = text[at] == '\\';
    at += is_escape ? 1 : 0;
    if (!is_escape || (at < text.size() && !is_space(text[at]))) {
      plain += text[at];
    } else if (char_at(text, at) == '\n') {
      while (is_blank(char_at(text, at + 1))) {
        ++at;
      }
    }
  }
  return plain;
}

std::string unescape_url(std::string_view text) {
  std::string url;
  url.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) {
      ++at;
      url += is_space(text[at]) ? ' ' : text[at];
    } else if (!is_space(text[at])) {
      url += text[at];
    }
  }
  return url;
}

} // namespace doclint::rst
