#include "macro_words.h"

#include "doclint/base/strings.h"

#include <array>

namespace doclint::rust {
namespace {

/// Follows brackets, and tells whether they lie in the body of a function, impl or trait.
/// A macro call or a glob in there adds no name to the module.
class BodyTracker {
public:
  void pass(const Token& token) {
    if (token.kind == TokenKind::open) {
      if (!in_body() && header_depth_ == depth_ && token.text == "{") {
        body_depth_ = depth_ + 1;
      }
      ++depth_;
    } else if (token.kind == TokenKind::close) {
      --depth_;
      if (body_depth_ > depth_ || header_depth_ > depth_) {
        body_depth_ = header_depth_ = 0;
      }
    } else if (!in_body() && token.text == ";" && header_depth_ == depth_) {
      header_depth_ = 0;
    } else if (header_depth_ == 0 && is_one_of(token.text, "fn impl trait")) {
      header_depth_ = depth_;
    }
  }

  bool in_body() const { return body_depth_ != 0; }
  bool has_ended() const { return depth_ == 0; }

private:
  std::size_t depth_ = 1;
  std::size_t header_depth_ = 0;
  std::size_t body_depth_ = 0;
};

/// `recent` holds the three tokens before `token`, the nearest first.
bool follows_glob(const std::array<Token, 3>& recent, const Token& token) {
  const bool ends_repetition = recent[2].text == ")"; // `$($name),*`
  return recent[0].text == "*" && !ends_repetition &&
         (recent[1].text == "::" ||
          (is_one_of(recent[1].text, "{ ,") && is_one_of(token.text, "} ,")));
}

bool opens_arguments(const std::array<Token, 3>& recent, const Token& token) {
  return token.kind == TokenKind::open && recent[0].text == "!" && recent[1].is_name() &&
         !is_digit(recent[1].text.front()) &&
         !is_one_of(recent[1].text, "if while return match in mut else");
}

} // namespace

Span read_macro_words(Lexer lexer, std::vector<MacroWord>& words) {
  const std::size_t first = words.size();
  std::array<Token, 3> recent;
  for (BodyTracker tracker; !tracker.has_ended();) {
    const Token token = lexer.next_past_comments();
    if (token.kind == TokenKind::end) {
      break;
    }
    if (token.is_name() && !is_digit(token.text.front())) {
      words.push_back({token.content});
    } else if (!tracker.in_body() && opens_arguments(recent, token)) {
      words.back().is_called = true;
    } else if (!tracker.in_body() && follows_glob(recent, token)) {
      words.push_back({recent[0].text});
    }
    tracker.pass(token);
    recent = {token, recent[0], recent[1]};
  }
  return {first, words.size()};
}

} // namespace doclint::rust
