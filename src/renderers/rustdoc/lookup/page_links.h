#pragma once

#include "crate.h"

namespace doclint::rust {

/// Judges a relative URL such as `../struct.Lid.html#method.open` against the pages that rustdoc
/// would write.
Resolution resolve_page_link(const CrateIndex& crate, std::string_view url, const ItemDocs& docs);

} // namespace doclint::rust
