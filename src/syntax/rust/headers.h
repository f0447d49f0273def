#pragma once

#include "cursor.h"

#include "doclint/base/strings.h"

// What stands between an item's keyword and its body.
namespace doclint::rust {

/// Skips `<…>`, and returns the names that follow `<`, `,` or `const` in it.
StringSet skip_generics(Cursor& cursor);

/// Stops at the `{` of a body, or after the `;` that stands for one.
bool skip_to_body(Cursor& cursor);

/// Reads what follows `impl`, and adds a `header_type` for each type and trait that it names.
/// Returns whether it implements a trait.
bool read_impl_header(Cursor& cursor, Outline& outline);

/// Reads what follows the name of a type alias. Empty unless it stands for a plain path.
Path read_aliased_path(Cursor& cursor);

} // namespace doclint::rust
