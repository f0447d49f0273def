#include "json_reader.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/core/limits.h"

namespace doclint {
namespace {

bool is_json_number(std::string_view word) {
  word.remove_prefix(word.starts_with('-') ? 1 : 0);
  return is_digit(char_at(word, 0)) && is_digit(word.back()) &&
         word.find_first_not_of("0123456789.eE+-") == npos;
}

} // namespace

JsonReader::JsonReader(std::string_view json)
    : json_(json), at_(json.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

char JsonReader::peek() {
  while (is_space(char_at(json_, at_))) {
    ++at_;
  }
  return char_at(json_, at_);
}

void JsonReader::expect(char c, const char* description) {
  if (peek() != c) {
    throw JsonError(std::string("expected ") + description, at_);
  }
  ++at_;
}

void JsonReader::list(char closer, const std::function<void()>& take_item) {
  if (++depth_ > max_nesting) {
    throw JsonError("values are nested more than " + std::to_string(max_nesting) + " deep", at_);
  }
  ++at_;
  for (bool has_item = peek() != closer; has_item; at_ += has_item ? 1 : 0) {
    take_item();
    has_item = peek() == ',';
  }
  expect(closer, closer == '}' ? "a comma or }" : "a comma or ]");
  --depth_;
}

void JsonReader::object(const std::function<void(std::string_view)>& take_member) {
  if (peek() != '{') {
    skip();
    return;
  }
  list('}', [&] {
    if (peek() != '"') {
      throw JsonError("expected a key in quotes", at_);
    }
    const std::string key = string();
    expect(':', "a colon");
    take_member(key);
  });
}

void JsonReader::array(const std::function<void()>& take_item) {
  if (peek() == '[') {
    list(']', take_item);
  } else {
    skip();
  }
}

Span JsonReader::string_span() {
  if (peek() != '"') {
    skip();
    return {};
  }
  const std::size_t begin = at_ + 1;
  const auto is_escaped_quote = [&](std::size_t quote) {
    return (quote - json_.find_last_not_of('\\', quote - 1)) % 2 == 0;
  };
  std::size_t end = json_.find('"', begin);
  while (end != npos && is_escaped_quote(end)) {
    end = json_.find('"', end + 1);
  }
  if (end == npos || contains(json_.substr(begin, end - begin), '\n')) {
    throw JsonError("this string is not closed on its line", at_);
  }
  at_ = end + 1;
  return {begin, end};
}

std::string JsonReader::string() { return decoded(string_span()); }

std::vector<Span> JsonReader::strings() {
  if (peek() != '[') {
    return {string_span()};
  }
  std::vector<Span> spans;
  array([&] { spans.push_back(string_span()); });
  return spans;
}

void JsonReader::skip_word() {
  const std::size_t begin = at_;
  while (is_alnum(char_at(json_, at_)) || contains("+-.", char_at(json_, at_))) {
    ++at_;
  }
  // Python writes and reads the last three, though JSON lacks them.
  const std::string_view word = json_.substr(begin, at_ - begin);
  if (!is_json_number(word) &&
      (word.empty() || !is_one_of(word, "true false null NaN Infinity -Infinity"))) {
    throw JsonError("expected a value", begin);
  }
}

void JsonReader::skip() {
  switch (peek()) {
  case '{':
    object([&](std::string_view /*key*/) { skip(); });
    break;
  case '[':
    array([&] { skip(); });
    break;
  case '"':
    string_span();
    break;
  default:
    skip_word();
  }
}

void JsonReader::finish() {
  peek();
  if (at_ < json_.size()) {
    throw JsonError("expected the end of the file", at_);
  }
}

char32_t JsonReader::code_unit_at(std::size_t escape) const {
  char32_t unit = 0;
  for (std::size_t at = escape + 2; at < escape + 6; ++at) {
    const int digit = hex_value(char_at(json_, at));
    if (digit < 0) {
      throw JsonError("\\u needs four hexadecimal digits", escape);
    }
    unit = unit * 16 + static_cast<char32_t>(digit);
  }
  return unit;
}

/// Returns the end of the escape.
std::size_t JsonReader::decode_escape(std::size_t escape, std::string& into) const {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  if (const std::size_t known = letters.find(json_[escape + 1]); known != npos) {
    into += meanings[known];
    return escape + 2;
  }
  if (json_[escape + 1] != 'u') {
    throw JsonError("this backslash starts no escape", escape);
  }
  const auto is_surrogate = [](char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; };
  char32_t code = code_unit_at(escape);
  std::size_t end = escape + 6;
  if (is_surrogate(code) && code < 0xDC00 && json_.substr(end).starts_with("\\u")) {
    if (const char32_t low = code_unit_at(end); is_surrogate(low) && low >= 0xDC00) {
      code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
      end += 6;
    }
  }
  append_utf8(into, code == 0 || is_surrogate(code) ? replacement_character : code);
  return end;
}

void JsonReader::decode(Span written, MappedText& text) const {
  const std::string_view rest = json_.substr(0, written.end);
  for (std::size_t at = written.begin; at < written.end;) {
    const std::size_t special = std::min(rest.find_first_of("\\\f\r", at), rest.size());
    text.append(rest.substr(at, special - at), at);
    if (special == rest.size()) {
      return;
    }
    if (rest[special] != '\\') {
      throw JsonError("a control character must be escaped", special);
    }
    std::string character;
    at = decode_escape(special, character);
    if (character == "\r") {
      at += rest.substr(at).starts_with("\\n") ? 2 : 0;
      character = "\n";
    }
    text.append_decoded(character == "\f" ? " " : character, {special, at}, Spelling::verbatim);
  }
}

std::string JsonReader::decoded(Span written) const {
  if (!contains(written.in(json_), '\\')) {
    return std::string(written.in(json_));
  }
  MappedText text;
  decode(written, text);
  return std::string(text.text());
}

} // namespace doclint
