#include "macro_words.h"

#include "doclint/base/strings.h"

#include <array>

namespace doclint::rust {
namespace {

/// Follows brackets, and tells whether they lie in the body of a function, impl, trait or macro.
/// A macro call or a glob in there adds no name to the module.
class BodyTracker {
public:
  /// `keywords` start the items whose bodies count.
  explicit BodyTracker(std::string_view keywords) : keywords_(keywords) {}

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
    } else if (header_depth_ == 0 && is_one_of(token.text, keywords_)) {
      header_depth_ = depth_;
    }
  }

  bool in_body() const { return body_depth_ != 0; }
  bool has_ended() const { return depth_ == 0; }

private:
  std::string_view keywords_;
  std::size_t depth_ = 1;
  std::size_t header_depth_ = 0;
  std::size_t body_depth_ = 0;
};

/// Marks the traits of `impl Trait<…> for` and of `derive(…)`, unless a `$variable` names them.
class TraitMarker {
public:
  /// A `token` that is a name is the last of `words`.
  void pass(const Token& before, const Token& token, std::vector<MacroWord>& words) {
    if (token.text == "impl" || token.text == "{" || token.text == ";") {
      in_header_ = token.text == "impl";
      open_angles_ = 0;
      candidate_.reset();
    } else if (token.text == "(" || token.text == ")") {
      in_derive_ = token.text == "(" && before.text == "derive";
    } else if (token.text == "<" || token.text == ">") {
      open_angles_ += token.text == "<" ? 1 : -1;
    } else if (!token.is_name() || is_digit(token.text.front())) {
      return;
    } else if (in_derive_) {
      words.back().is_implemented = before.text != "$";
    } else if (in_header_ && open_angles_ == 0 && token.text == "for") {
      if (candidate_) {
        words[*candidate_].is_implemented = true;
      }
      in_header_ = false;
    } else if (open_angles_ == 0) {
      candidate_ = before.text == "$" ? std::nullopt : std::optional(words.size() - 1);
    }
  }

private:
  bool in_header_ = false;
  bool in_derive_ = false;
  std::ptrdiff_t open_angles_ = 0;
  std::optional<std::size_t> candidate_;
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
  TraitMarker traits;
  BodyTracker functions("fn macro_rules");
  for (BodyTracker tracker("fn impl trait macro_rules"); !tracker.has_ended();) {
    const Token token = lexer.next_past_comments();
    if (token.kind == TokenKind::end) {
      break;
    }
    if (token.is_name() && !is_digit(token.text.front())) {
      words.push_back({token.content});
    } else if (opens_arguments(recent, token)) {
      words.back().has_arguments = true;
      words.back().is_called = !tracker.in_body();
      words.back().is_called_in_impl = tracker.in_body() && !functions.in_body();
    } else if (!tracker.in_body() && follows_glob(recent, token)) {
      words.push_back({recent[0].text});
    }
    traits.pass(recent[0], token, words);
    tracker.pass(token);
    functions.pass(token);
    recent = {token, recent[0], recent[1]};
  }
  return {first, words.size()};
}

} // namespace doclint::rust
