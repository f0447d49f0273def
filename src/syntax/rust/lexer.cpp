#include "lexer.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint::rust {

Lexer::Lexer(std::string_view source) : source_(source) {
  const bool has_shebang =
      source.starts_with("#!") && char_at(trim_left(source.substr(2)), 0) != '[';
  if (has_shebang) {
    position_ = std::min(source.find('\n'), source.size());
  }
}

Token Lexer::next() {
  while (position_ < source_.size() && is_space(source_[position_])) {
    ++position_;
  }
  if (position_ == source_.size()) {
    return take(TokenKind::end, position_);
  }
  const char first = source_[position_];
  const char second = char_at(source_, position_ + 1);
  switch (first) {
  case '(':
  case '[':
  case '{':
    return take(TokenKind::open, position_ + 1);
  case ')':
  case ']':
  case '}':
    return take(TokenKind::close, position_ + 1);
  case '"':
    return string();
  case '\'':
    return character_or_lifetime();
  case '/':
    if (second == '/' || second == '*') {
      return second == '/' ? line_comment() : block_comment();
    }
    return take(TokenKind::punctuation, position_ + 1);
  case ':':
    return take(TokenKind::punctuation, position_ + (second == ':' ? 2 : 1));
  case '-':
  case '=':
    return take(TokenKind::punctuation, position_ + (second == '>' ? 2 : 1));
  default:
    return is_word(first) ? word() : take(TokenKind::punctuation, position_ + 1);
  }
}

Token Lexer::next_past_comments() {
  Token token = next();
  while (token.kind == TokenKind::comment) {
    token = next();
  }
  return token;
}

Token Lexer::take(TokenKind kind, std::size_t end, std::size_t opener, std::size_t closer) {
  const std::string_view text(source_.data() + position_, end - position_);
  position_ = end;
  return {kind, text, {text.data() + opener, text.size() - opener - closer}};
}

Token Lexer::line_comment() {
  const std::size_t end = std::min(source_.find('\n', position_), source_.size());
  const char marker = char_at(source_, position_ + 2);
  if (marker == '!') {
    return take(TokenKind::inner_doc, end, 3);
  }
  if (marker == '/' && char_at(source_, position_ + 3) != '/') {
    return take(TokenKind::outer_doc, end, 3);
  }
  return take(TokenKind::comment, end);
}

Token Lexer::block_comment() {
  std::size_t end = position_ + 2;
  for (std::size_t depth = 1; depth > 0;) {
    if (end + 1 >= source_.size()) {
      return take(TokenKind::comment, source_.size());
    }
    const std::string_view pair(source_.data() + end, 2);
    if (pair == "/*" || pair == "*/") {
      depth = pair == "/*" ? depth + 1 : depth - 1;
      ++end;
    }
    ++end;
  }
  const char marker = source_[position_ + 2];
  const char after = source_[position_ + 3];
  if (marker == '!') {
    return take(TokenKind::inner_doc, end, 3, 2);
  }
  if (marker == '*' && after != '*' && after != '/') {
    return take(TokenKind::outer_doc, end, 3, 2);
  }
  return take(TokenKind::comment, end);
}

Token Lexer::string() {
  for (std::size_t at = position_ + 1; at < source_.size(); ++at) {
    if (source_[at] == '"') {
      return take(TokenKind::string, at + 1, 1, 1);
    }
    if (source_[at] == '\\') {
      ++at;
    }
  }
  return take(TokenKind::string, source_.size(), 1);
}

Token Lexer::raw_string(std::size_t quote, std::size_t hashes) {
  const std::size_t opener = quote + 1 - position_;
  for (std::size_t at = source_.find('"', quote + 1); at != npos; at = source_.find('"', at + 1)) {
    const std::string_view after = source_.substr(at + 1, hashes);
    if (after.size() == hashes && after.find_first_not_of('#') == npos) {
      return take(TokenKind::raw_string, at + 1 + hashes, opener, hashes + 1);
    }
  }
  return take(TokenKind::raw_string, source_.size(), opener);
}

Token Lexer::character_or_lifetime() {
  if (char_at(source_, position_ + 1) == '\\') {
    const std::size_t quote = source_.find_first_of("'\n", position_ + 3);
    return take(TokenKind::character, quote == npos ? source_.size() : quote + 1);
  }
  const std::size_t after = position_ + 1 + character_at(source_, position_ + 1).size;
  const bool is_closed = char_at(source_, after) == '\'';
  return take(TokenKind::character, is_closed ? after + 1 : word_end(position_ + 1));
}

Token Lexer::word() {
  const std::size_t end = word_end(position_);
  const char after = char_at(source_, end);
  if (after == '"' || after == '#') {
    const std::string_view prefix = source_.substr(position_, end - position_);
    if (prefix == "r" || prefix == "br" || prefix == "cr") {
      const std::size_t quote = source_.find_first_not_of('#', end);
      if (char_at(source_, quote) == '"') {
        return raw_string(quote, quote - end);
      }
      if (prefix == "r" && is_word(char_at(source_, end + 1))) {
        return take(TokenKind::raw_word, word_end(end + 1), 2);
      }
    }
  }
  return take(TokenKind::word, end);
}

std::size_t Lexer::word_end(std::size_t from) const {
  while (from < source_.size() && is_word(source_[from])) {
    ++from;
  }
  return from;
}

} // namespace doclint::rust
