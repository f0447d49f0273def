#pragma once

#include "crate.h"

namespace doclint::rust {

/// Judges a link of a crate's docs as rustdoc does, and words what is wrong with it.
Resolution resolve_path_link(const CrateIndex& crate, const PathLink& link, const ItemDocs& docs,
                             Build build, UnseenNames unseen);

} // namespace doclint::rust
