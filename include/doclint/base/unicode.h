#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace doclint {

struct Character {
  char32_t code = 0;
  std::size_t size = 0; ///< in bytes
};
inline constexpr char32_t replacement_character = 0xFFFD;

/// A byte that is not UTF-8 reads as one U+FFFD; past the end, the result is {0, 0}.
Character character_at(std::string_view text, std::size_t offset);
Character character_before(std::string_view text, std::size_t offset);
void append_utf8(std::string& to, char32_t code);
std::size_t count_characters(std::string_view text);
/// Terminal columns.
std::size_t display_width(std::string_view text);

/// The two letters of the general category, such as "Lu" or "Pd".
std::string_view unicode_category(char32_t code);
/// A letter or a number, in any script.
bool is_alphanumeric(char32_t code);
std::string unicode_lower(std::string_view text);
std::string case_fold(std::string_view text);
/// Compatibility decomposition (NFKD).
std::string decompose(std::string_view text);

/// Converts with iconv; bytes that the encoding lacks become U+FFFD. Empty for an unknown name.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

/// Replaces control characters, direction overrides and invalid bytes by U+FFFD, and tabs and
/// line breaks by spaces, one character for one, so that a document cannot steer a terminal.
std::string printable(std::string_view text);

} // namespace doclint
