#include "doclint/base/entities.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint {
namespace {

// Plain arrays keep the table free of pointers, which the loader would relocate at every start.
struct Entity {
  char name[32];
  bool works_without_semicolon;
  char32_t codes[2];
};
constexpr Entity entities[] = {
#include "entities.inc"
};

/// Each of these appends what `text` starts with, and returns its length, or 0 for no reference.
std::size_t decode_named(std::string_view text, std::string& to) {
  std::size_t end = 1;
  while (is_alnum(char_at(text, end))) {
    ++end;
  }
  const std::string_view name = text.substr(1, end - 1);
  const Entity* entity = std::ranges::lower_bound(
      entities, name, {}, [](const Entity& known) { return std::string_view(known.name); });
  if (entity == std::end(entities) || entity->name != name) {
    return 0;
  }
  const char next = char_at(text, end);
  // `?a=1&copy=2` is a query, not a copyright sign.
  if (next != ';' && (!entity->works_without_semicolon || next == '=')) {
    return 0;
  }
  for (const char32_t code : entity->codes) {
    if (code != 0) {
      append_utf8(to, code);
    }
  }
  return next == ';' ? end + 1 : end;
}

std::size_t decode_numeric(std::string_view text, std::string& to) {
  const int base = to_lower(char_at(text, 2)) == 'x' ? 16 : 10;
  const std::size_t first_digit = base == 16 ? 3 : 2;
  std::size_t end = first_digit;
  int code = 0;
  for (int digit = 0; (digit = hex_value(char_at(text, end))) >= 0 && digit < base; ++end) {
    code = std::min(code * base + digit, 0x110000);
  }
  if (end == first_digit) {
    return 0;
  }
  // Browsers read the C1 controls as windows-1252, where it has a character for them.
  const std::string legacy =
      code >= 0x80 && code <= 0x9F
          ? to_utf8(std::string(1, static_cast<char>(code)), "WINDOWS-1252").value_or("")
          : "";
  if (!legacy.empty() && character_at(legacy, 0).code != replacement_character) {
    to += legacy;
  } else {
    append_utf8(to, code == 0 ? replacement_character : static_cast<char32_t>(code));
  }
  return char_at(text, end) == ';' ? end + 1 : end;
}

} // namespace

std::string decode_entities(std::string_view text) {
  std::string decoded;
  for (std::size_t at = text.find('&'); at != npos; at = text.find('&')) {
    decoded += text.substr(0, at);
    text.remove_prefix(at);
    const std::size_t length =
        char_at(text, 1) == '#' ? decode_numeric(text, decoded) : decode_named(text, decoded);
    if (length == 0) {
      decoded += '&';
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return decoded.append(text);
}

} // namespace doclint
