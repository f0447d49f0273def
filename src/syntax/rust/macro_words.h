#pragma once

#include "lexer.h"

#include "doclint/syntax/rust/items.h"

namespace doclint::rust {

/// Adds the identifiers of a macro's body or arguments to `words`, and returns their range.
/// `lexer` stands after the opening bracket.
Span read_macro_words(Lexer lexer, std::vector<MacroWord>& words);

} // namespace doclint::rust
