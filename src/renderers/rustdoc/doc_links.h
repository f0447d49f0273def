#pragma once

#include "lookup/crate.h"

#include "doclint/core/context.h"

namespace doclint::rust {

/// A link with the file that its spans index.
struct DocLink {
  const LoadedFile* file;
  Link link;
  /// Empty for markup, and for a URL with a scheme, which the renderer resolves last.
  std::optional<Resolution> resolution{};
  /// Set if the judged build may not show or lint the link, so that a finding is only a note.
  std::optional<Doubt> doubt{};
  bool is_github_view = false; ///< the resolution is that of a reader of the included file itself
};

/// The links of one item's docs, with their Rust paths and relative URLs resolved.
std::vector<DocLink> links_in(const Context& run, const Crate& crate, const ItemDocs& docs);

} // namespace doclint::rust
