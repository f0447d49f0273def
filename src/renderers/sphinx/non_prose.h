#pragma once

#include "doclint/syntax/prose/islands.h"

namespace doclint::sphinx {

/// What docutils parses as a paragraph, though another reader gives it its meaning: formulas,
/// template tags, and the types in `:type x:` and `:rtype:`. It is found in the whole file, since
/// an indented line of a formula or a tag is a block of its own to docutils.
SpanSet find_non_prose(std::string_view file);

} // namespace doclint::sphinx
