#pragma once

#include "index/crate.h"

namespace doclint::rust {

/// A mention that is ready for a FileJudge.
struct Verdict {
  const SourceFile* file;
  Mention mention;
  Resolution resolution{};
  /// A URL or a file's path, which is still to be looked up.
  bool is_url = false;
};

/// The mentions of one item's docs that rustdoc lints or shows, with their paths resolved.
/// Those that a plain `cargo doc` would not warn about are doubtful.
std::vector<Verdict> verdicts_on(const Crate& crate, const ItemDocs& docs);

} // namespace doclint::rust
