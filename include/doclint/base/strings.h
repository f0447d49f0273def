#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

// ASCII helpers. For anything that depends on Unicode, see unicode.h.
namespace doclint {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_alpha(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_alnum(char c) { return is_alpha(c) || is_digit(c); }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return is_blank(c) || c == '\n' || c == '\r' || c == '\f'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
/// A byte of an identifier; every byte of a non-ASCII character counts.
constexpr bool is_word(char c) { return is_alnum(c) || c == '_' || !is_ascii(c); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + ('a' - 'A')) : c; }
/// The digit's value, or -1.
constexpr int hex_value(char c) {
  if (is_digit(c)) {
    return c - '0';
  }
  const char letter = to_lower(c);
  return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

/// The byte at `index`, or NUL past either end.
constexpr char char_at(std::string_view text, std::size_t index) {
  return index < text.size() ? text[index] : '\0';
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != npos;
}
constexpr bool contains(std::string_view text, char c) { return text.find(c) != npos; }

std::string_view trim_left(std::string_view text);
std::string_view trim_right(std::string_view text);
std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);
bool equals_ignoring_case(std::string_view a, std::string_view b);
bool starts_ignoring_case(std::string_view text, std::string_view prefix);
bool ends_ignoring_case(std::string_view text, std::string_view suffix);
bool all_digits(std::string_view text);
std::string without_digits(std::string_view text);
/// The bytes of white space that a line starts with.
std::size_t indent_of(std::string_view line);
/// Trims, and turns each run of white space into one space.
std::string collapse_spaces(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Whether `word` is one of the space-separated `words`.
bool is_one_of(std::string_view word, std::string_view words);
/// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view noun);

/// The same on every machine and in every release, so it may be stored.
std::uint64_t stable_hash(std::string_view text);

struct StringHash {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const {
    return std::hash<std::string_view>{}(text);
  }
};
/// Containers that can be searched with a view.
template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

} // namespace doclint
