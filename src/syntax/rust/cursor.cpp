#include "cursor.h"

#include "macro_words.h"

#include "doclint/core/limits.h"

#include <utility>

namespace doclint::rust {

Cursor::Cursor(std::string_view source, Outline& outline)
    : source_(source), outline_(outline), lexer_(source), token_(lexer_.next_past_comments()) {}

Token Cursor::peek() const { return Lexer(lexer_).next_past_comments(); }

Token Cursor::advance() { return std::exchange(token_, lexer_.next_past_comments()); }

Span Cursor::record_words() {
  return token_.kind == TokenKind::open ? read_macro_words(lexer_, outline_.words) : Span();
}

bool Cursor::accept(std::string_view text) {
  if (!at(text)) {
    return false;
  }
  advance();
  return true;
}

std::string_view Cursor::take_name() { return token_.is_name() ? advance().content : ""; }

Path Cursor::take_path() {
  Path path;
  if (accept("::")) {
    path.emplace_back();
  }
  while (token_.is_name()) {
    if (path.size() < max_nesting) {
      path.push_back(token_.content);
    } else {
      note_too_deep();
    }
    advance();
    if (!accept("::")) {
      break;
    }
  }
  return path;
}

void Cursor::skip() {
  if (advance().kind == TokenKind::open) {
    leave_group();
  }
}

void Cursor::skip_past(std::string_view separator) {
  while (!at_end() && !accept(separator)) {
    skip();
  }
}

void Cursor::leave_group() {
  for (std::size_t open = 1; open > 0 && token_.kind != TokenKind::end; advance()) {
    if (token_.kind == TokenKind::open) {
      ++open;
    } else if (token_.kind == TokenKind::close) {
      --open;
    }
  }
}

bool Cursor::enter_group() {
  if (token_.kind != TokenKind::open) {
    return false;
  }
  if (depth_ == max_nesting) {
    note_too_deep();
    skip();
    return false;
  }
  ++depth_;
  advance();
  return true;
}

void Cursor::note_too_deep() {
  if (!outline_.too_deep) {
    outline_.too_deep = span_within(source_, token_.text);
  }
}

} // namespace doclint::rust
