#pragma once

#include "doclint/syntax/c/symbols.h"

#include <deque>
#include <span>
#include <utility>

namespace doclint::c {

struct Token {
  std::string_view text{}; ///< empty at the end of the file
  std::uint32_t offset = 0;
};
using Tokens = std::span<const Token>;

/// Stands in the stream for a whole `#include` line.
inline constexpr std::string_view include_token = "#include";

inline bool is_name(std::string_view text) {
  return is_word(char_at(text, 0)) && !is_digit(text.front());
}
/// Whether a name is in capitals, as those of macros are.
bool is_macro_like(std::string_view text);
std::vector<Token> tokens_of(std::string_view text);
std::vector<std::string> words_of(Tokens tokens);

/// The tokens of a file after preprocessing.
class Stream {
public:
  Stream(std::string_view source, const CMacroTable& macros);

  /// With macros expanded.
  Token next();
  /// Without, for the bodies of functions.
  Token next_raw();
  void put_back(Token token) { pending_.push_back({token}); }
  /// Keeps text for as long as the stream lives.
  std::string_view keep(std::string text) { return made_.emplace_back(std::move(text)); }
  /// The calls since the last time whose macro has other definitions that declare something.
  std::vector<CGap> take_gaps() { return std::exchange(gaps_, {}); }
  /// Whether an offset lies within an `#if` that is no include guard.
  bool is_conditional(std::uint32_t offset) const;

private:
  struct Pending {
    Token token{};
    const CDefine* ends = nullptr; ///< set on the mark behind that macro's expansion
  };
  using Arguments = std::vector<std::vector<Token>>;

  const CDefine* definition_of(std::string_view name) const;
  bool expand(Token call);
  Arguments read_arguments(const CDefine& define);
  std::vector<Token> expanded(Tokens argument);
  std::vector<Token> substituted(const CDefine& define, const Arguments& arguments, Token call);
  void note_rivals(Token call, const Arguments& arguments);

  std::string_view source_;
  const CMacroTable& macros_;
  std::vector<Span> conditional_;
  std::vector<std::string_view> tokens_;
  std::size_t at_ = 0;
  std::size_t budget_;
  std::size_t depth_ = 0;
  std::vector<Pending> pending_; ///< the next one is last
  std::unordered_set<const CDefine*> active_;
  std::deque<CDefine> own_defines_;
  StringMap<const CDefine*> own_;
  std::deque<std::string> made_;
  std::vector<CGap> gaps_;
};

} // namespace doclint::c
