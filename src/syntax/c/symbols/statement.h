#pragma once

#include "items.h"

namespace doclint::c {

/// What the tokens between two `;` or braces declare. No `parent` is set.
struct Statement {
  enum class Brace : std::uint8_t {
    scope,       ///< holds the members of the last symbol
    linkage,     ///< `extern "C" {`
    body,        ///< of a function; it ends the statement
    initializer, ///< the statement goes on behind it
  };
  std::vector<CSymbol> symbols{};
  std::vector<CGap> gaps{};
  Brace brace = Brace::initializer; ///< what a `{` behind these tokens would open
  bool is_typedef = false;
};

/// `class_name` tells a constructor from a call of a macro.
Statement read_statement(Tokens tokens, std::string_view class_name, bool before_brace);
/// The tokens between two commas of an enum.
Statement read_enumerator(Tokens tokens);

} // namespace doclint::c
