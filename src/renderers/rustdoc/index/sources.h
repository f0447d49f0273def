#pragma once

#include "cargo.h"

#include <functional>

namespace doclint::rust {

enum class SourceUse : std::uint8_t { code, docs };
/// Gives a file that outlives the crate, or null if it cannot be read.
using SourceLoader = std::function<const LoadedFile*(const std::string& path, SourceUse use)>;

/// The builds in which something appears.
struct Builds {
  Presence presence = Presence::never;
  std::uint32_t limited_by = 0; ///< the node that is the reason for `Presence::sometimes`

  friend bool operator<(Builds a, Builds b) { return a.presence < b.presence; }
};

/// Which items a lookup sees.
enum class Build : std::uint8_t {
  judged, ///< those that are not switched off as docs.rs builds the crate
  any,    ///< those of every feature and platform together
};

/// A file's `mod` or `include!` that was not followed, being past a limit.
struct Unfollowed {
  const LoadedFile* file;
  Span span;
};

} // namespace doclint::rust
