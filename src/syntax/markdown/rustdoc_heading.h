#pragma once

#include "inlines.h"

namespace doclint::markdown {

/// The id that rustdoc gives to a heading, before it numbers the repeats on a page.
std::string rustdoc_heading_id(const Source& source, Pieces pieces);

} // namespace doclint::markdown
