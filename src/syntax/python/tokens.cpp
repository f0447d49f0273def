#include "tokens.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/core/limits.h"

#include <algorithm>
#include <charconv>

namespace doclint::python {
namespace {

/// Adds what the escape after a backslash stands for, and returns its length.
std::size_t append_escape(std::string& value, std::string_view rest) {
  const char letter = char_at(rest, 0);
  if (const std::size_t index = std::string_view("nt\\'\"").find(letter); index != npos) {
    value += "\n\t\\'\""[index];
    return 1;
  }
  if (const std::size_t index = std::string_view("xuU").find(letter); index != npos) {
    const std::string_view digits = rest.substr(1, std::size_t{2} << index);
    std::uint32_t code = replacement_character;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    constexpr std::uint32_t last_code = 0x10FFFF;
    append_utf8(value, code > last_code ? replacement_character : code);
    return 1 + digits.size();
  }
  if (letter == '\n') {
    return 1;
  }
  value += '\\';
  return 0;
}

std::string unescaped(std::string_view body) {
  std::string value;
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at] == '\\') {
      at += append_escape(value, body.substr(at + 1));
    } else {
      value += body[at];
    }
  }
  return value;
}

class Lexer {
public:
  explicit Lexer(std::string_view source) : source_(source) {}

  Statements split() {
    current_.is_nested = is_blank(char_at(source_, 0));
    while (at_ < source_.size() && result_.error.empty()) {
      read_next();
    }
    if (result_.error.empty() && depth_ > 0) {
      result_.error = "a bracket is never closed";
    }
    if (result_.error.empty()) {
      end_statement(false);
    }
    return std::move(result_);
  }

private:
  void read_next() {
    token_begin_ = static_cast<std::uint32_t>(at_);
    const char c = source_[at_];
    if (c == '#') {
      at_ = std::min(source_.find('\n', at_), source_.size());
    } else if (depth_ == 0 && (c == '\n' || c == ';')) {
      ++at_;
      end_statement(c == ';' || is_blank(char_at(source_, at_)));
    } else if (is_space(c) || c == '\\') {
      at_ += c == '\\' ? 2 : 1;
    } else if (c == '"' || c == '\'') {
      read_string({});
    } else if (is_word(c)) {
      read_word();
    } else {
      read_symbol();
    }
  }

  void end_statement(bool next_is_nested) {
    if (!current_.tokens.empty()) {
      result_.all.push_back(std::move(current_));
    }
    current_ = {.tokens = {}, .is_nested = next_is_nested};
  }

  void add(Token::Kind kind, std::string_view text) {
    current_.tokens.push_back({kind, std::string(text), depth_, token_begin_});
  }

  void read_word() {
    const std::size_t begin = at_;
    while (is_word(char_at(source_, at_))) {
      ++at_;
    }
    const std::string_view word = source_.substr(begin, at_ - begin);
    if (contains("\"'", char_at(source_, at_)) &&
        is_one_of(ascii_lower(word), "r u b f t rb br rf fr")) {
      read_string(ascii_lower(word));
    } else {
      add(is_digit(word.front()) ? Token::Kind::number : Token::Kind::name, word);
    }
  }

  void read_string(std::string_view prefix) {
    const std::string triple(3, source_[at_]);
    const std::string_view quote =
        source_.substr(at_, source_.substr(at_).starts_with(triple) ? triple.size() : 1);
    const std::size_t begin = at_ + quote.size();
    std::size_t end = begin;
    for (; end >= source_.size() || !source_.substr(end).starts_with(quote);
         end += source_[end] == '\\' ? 2 : 1) {
      if (end >= source_.size() || (quote.size() == 1 && source_[end] == '\n')) {
        result_.error = "a string is never closed";
        return;
      }
    }
    at_ = end + quote.size();
    const std::string_view body = source_.substr(begin, end - begin);
    const bool is_computed = prefix.find_first_of("ft") != npos && contains(body, '{');
    add(is_computed ? Token::Kind::format_string : Token::Kind::string,
        contains(prefix, 'r') ? std::string(body) : unescaped(body));
  }

  void read_symbol() {
    const char c = source_[at_];
    const std::size_t size =
        contains("+-*/%|&^<>=!:", c) && char_at(source_, at_ + 1) == '=' ? 2 : 1;
    if (contains(")]}", c) && depth_-- == 0) {
      result_.error = "a bracket is closed that was never opened";
      return;
    }
    add(Token::Kind::symbol, source_.substr(at_, size));
    at_ += size;
    if (contains("([{", c) && ++depth_ > max_nesting) {
      result_.error = "brackets are nested more than " + std::to_string(max_nesting) + " deep";
    }
  }

  std::string_view source_;
  std::size_t at_ = 0;
  std::uint32_t token_begin_ = 0;
  std::size_t depth_ = 0;
  Statement current_;
  Statements result_;
};

} // namespace

Statements split_statements(std::string_view source) { return Lexer(source).split(); }

} // namespace doclint::python
