#pragma once

#include "index/crate.h"

namespace doclint::rust {

/// A link with the file that its spans index.
struct DocLink {
  const LoadedFile* file;
  Link link;
  /// Empty for markup, and for a URL in rustdoc's pages, which the renderer resolves last.
  std::optional<Resolution> resolution{};
  /// Set if a plain `cargo doc` may not show or lint the link, so that a finding is only a note.
  std::optional<Doubt> doubt{};
};

/// The links of one item's docs that rustdoc lints or shows, with their Rust paths resolved.
std::vector<DocLink> links_in(const Crate& crate, const ItemDocs& docs);

} // namespace doclint::rust
