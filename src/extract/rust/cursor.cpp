#include "cursor.h"

#include "doclint/model/limits.h"
#include "doclint/text/strings.h"

#include <utility>

namespace doclint::rust {
namespace {

Token next_past_comments(Lexer& lexer) {
  Token token = lexer.next();
  while (token.kind == TokenKind::comment) {
    token = lexer.next();
  }
  return token;
}

} // namespace

Cursor::Cursor(std::string_view source, Outline& outline)
    : source_(source), outline_(outline), lexer_(source), token_(next_past_comments(lexer_)) {}

Token Cursor::peek() const {
  Lexer ahead = lexer_;
  return next_past_comments(ahead);
}

Token Cursor::advance() {
  const Token passed = std::exchange(token_, next_past_comments(lexer_));
  if (recorders_ > 0) {
    record(passed);
  }
  return passed;
}

void Cursor::record(const Token& passed) {
  if (passed.is_name() && !is_digit(passed.text.front())) {
    const bool is_called = at("!") && peek().kind == TokenKind::open &&
                           !is_one_of(passed.text, "if while return match in mut else");
    outline_.words.push_back({passed.content, is_called});
  } else if (at("*") && (passed.text == "::" || peek().text == "}")) {
    outline_.words.push_back({token_.text});
  }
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
