#pragma once

#include <cstdint>
#include <string_view>

namespace doclint::rust {

enum class TokenKind : std::uint8_t {
  end,
  word,     ///< an identifier, keyword or number
  raw_word, ///< `r#type`
  string,
  raw_string,
  character, ///< or a lifetime
  comment,
  outer_doc,
  inner_doc,
  open,
  close,
  punctuation, ///< one character, `::`, `->` or `=>`
};

struct Token {
  TokenKind kind = TokenKind::end;
  std::string_view text;    ///< as written
  std::string_view content; ///< without quotes, comment delimiters or `r#`

  bool is_name() const { return kind == TokenKind::word || kind == TokenKind::raw_word; }
  bool is_string() const { return kind == TokenKind::string || kind == TokenKind::raw_string; }
  bool is_doc() const { return kind == TokenKind::outer_doc || kind == TokenKind::inner_doc; }
};

/// Splits Rust source into tokens. An unclosed string or comment runs to the end of the text.
class Lexer {
public:
  explicit Lexer(std::string_view source);

  Token next();
  /// Doc comments are not passed over.
  Token next_past_comments();

private:
  Token take(TokenKind kind, std::size_t end, std::size_t opener = 0, std::size_t closer = 0);
  Token line_comment();
  Token block_comment();
  Token string();
  Token raw_string(std::size_t quote, std::size_t hashes);
  Token character_or_lifetime();
  Token word();
  std::size_t word_end(std::size_t from) const;

  std::string_view source_;
  std::size_t position_ = 0;
};

} // namespace doclint::rust
