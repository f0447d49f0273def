#pragma once

#include "cursor.h"

namespace doclint::rust {

/// Tells whether the body of a `macro_rules!`, which opens at the cursor, only puts attributes such
/// as `cfg` on the items that it is given. If so, adds a group with those attributes for each copy
/// that it makes of them.
Wrapper read_wrapper(Cursor cursor, Outline& outline);

/// Whether that body has the one rule `() => { … }`, and no `$crate` among its `words`.
bool has_fixed_expansion(Cursor cursor, std::span<const MacroWord> words);

} // namespace doclint::rust
