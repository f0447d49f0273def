#pragma once

#include "doclint/base/strings.h"
#include "doclint/syntax/javascript/lexer.h"
#include "doclint/syntax/javascript/value.h"

namespace doclint::javascript {

/// A statement that alters a variable, or one member of it.
struct Change {
  std::string_view member; ///< empty for the variable itself
  bool only_adds;
};

/// The tokens of a script, and where its names are declared. Positions are indices of tokens.
class Script {
public:
  explicit Script(std::string_view text);

  std::size_t size() const { return tokens_.size(); }
  /// An `end` token past either end.
  const JsToken& operator[](std::size_t at) const { return at < size() ? tokens_[at] : end_; }
  /// The position after a token, or after all that it opens.
  std::size_t after(std::size_t at) const { return at < size() ? after_[at] : size(); }
  Span span_of(std::size_t at) const;

  /// Where the value of each variable or function starts; npos if it is declared more than once.
  StringMap<std::size_t> declarations;
  StringMap<std::vector<Change>> changes;
  std::vector<JsImport> imports;
  /// Each exported name, and where its value starts.
  std::vector<std::pair<std::string_view, std::size_t>> exports;

private:
  void declare(std::string_view name, std::size_t value);
  void read_variable(std::size_t name);
  void read_import(std::size_t at);
  void read_export(std::size_t at);
  void read_change(std::size_t name);

  std::string_view text_;
  std::vector<JsToken> tokens_;
  std::vector<std::size_t> after_;
  JsToken end_;
};

inline std::string_view inside_quotes(const JsToken& token) {
  return token.text.substr(1, token.text.size() - 2);
}

} // namespace doclint::javascript
