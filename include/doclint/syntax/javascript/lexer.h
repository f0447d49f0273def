#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace doclint {

struct JsToken {
  enum class Kind : std::uint8_t { end, word, string, template_string, regex, sign };

  Kind kind = Kind::end;
  std::string_view text{}; ///< a view into the script, with any quotes
  bool starts_line = false;

  bool is(std::string_view spelling) const { return text == spelling; }
  bool opens() const { return is("(") || is("[") || is("{"); }
  bool closes() const { return is(")") || is("]") || is("}"); }
};

/// Cuts JavaScript or TypeScript into tokens, and skips comments. A number is a `word`. A quote
/// that is not closed on its line, as in the text of JSX, is a `sign`.
class JsLexer {
public:
  explicit JsLexer(std::string_view text, std::size_t from = 0) : text_(text), at_(from) {}

  JsToken next();
  /// The end of the last token.
  std::size_t offset() const { return at_; }
  /// How far past that it has searched in vain for the end of a quote.
  std::size_t lookahead() const { return unquoted_until_ > at_ ? unquoted_until_ - at_ : 0; }
  /// Reads up to the bracket that closes one which is open. False if the text ends first.
  bool close_bracket();

private:
  bool skip_trivia();
  bool skip_quoted(char quote);
  void skip_template();
  bool may_start_regex() const;

  std::string_view text_;
  std::size_t at_;
  JsToken last_;
  /// The end of the line on which a quote was left open. No more are tried there.
  std::size_t unquoted_until_ = 0;
  std::size_t open_templates_ = 0;
};

/// Resolves the escapes in what stands between the quotes of a string.
std::string js_unescape(std::string_view written);

} // namespace doclint
