#pragma once

#include "lookup.h"

namespace doclint::rust {

/// What a link to an item leads to. The key is the path of the declaration, such as
/// `demo::net::Socket`, whatever re-exports it.
Target target_of(ItemRef item);

/// A fragment on the page of an item. `written` is the whole link, which a suggestion replaces.
Resolution resolve_fragment(Lookup lookup, ItemRef item, std::string_view fragment,
                            std::string_view written);

} // namespace doclint::rust
