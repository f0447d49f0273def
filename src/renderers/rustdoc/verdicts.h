#pragma once

#include "doclint/links/draft_links.h"
#include "index/crate.h"

namespace doclint::rust {

/// A link that is ready for a FileJudge.
struct Verdict {
  const SourceFile* file;
  Link link;
  Draft resolution{};
  /// A URL or a file's path, which is still to be looked up.
  bool is_url = false;
};

/// The links of one item's docs that rustdoc lints or shows, with their paths resolved.
/// Those that a plain `cargo doc` would not warn about are doubtful.
std::vector<Verdict> verdicts_on(const Crate& crate, const ItemDocs& docs);

} // namespace doclint::rust
