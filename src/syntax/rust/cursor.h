#pragma once

#include "lexer.h"

#include "doclint/syntax/rust/items.h"

namespace doclint::rust {

/// Walks the tokens of a file, without its plain comments, while an outline is being made.
class Cursor {
public:
  Cursor(std::string_view source, Outline& outline);

  const Token& token() const { return token_; }
  std::uint32_t offset() const { return span_within(source_, token_.text).begin; }
  /// The token after the current one.
  Token peek() const;
  bool at(std::string_view text) const { return token_.text == text; }
  /// At a closing bracket or the end of the file.
  bool at_end() const { return token_.kind == TokenKind::close || token_.kind == TokenKind::end; }

  Token advance();
  bool accept(std::string_view text);
  /// The identifier here; empty if there is none.
  std::string_view take_name();
  /// `a::b::c`, as far as it goes. A final `::` is consumed.
  Path take_path();

  /// Skips one token, or a whole bracketed group.
  void skip();
  /// Skips past the next `separator` of this group, or else up to the group's end.
  void skip_past(std::string_view separator);
  /// Skips past the end of this group.
  void leave_group();

  /// Calls `read` inside the group that opens here, and goes on after it.
  template <class Read> void in_group(const Read& read) {
    if (enter_group()) {
      read();
      --depth_;
      leave_group();
    }
  }

  /// Adds the identifiers of the group that opens here to `Outline::words`, and returns their
  /// range. The cursor does not move.
  Span record_words();

private:
  bool enter_group();
  void note_too_deep();

  std::string_view source_;
  Outline& outline_;
  Lexer lexer_;
  Token token_;
  std::size_t depth_ = 0;
};

} // namespace doclint::rust
