#pragma once

#include "doclint/core/resolution.h"

namespace doclint::rust {

/// A `Doubt` that is cheap to copy, since each lookup of a name passes several around.
/// It refers to the files and the spec of its crate.
struct Cause {
  Reason reason;
  std::string_view name{};           ///< of the macro, crate, type or module
  const std::string* path = nullptr; ///< null for the link itself, as in `std::io`
  std::uint32_t offset = 0;
  std::uint32_t line = 0; ///< in a Cargo.toml

  Doubt doubt() const {
    return {reason, path != nullptr ? Place{*path, offset, line} : the_link_itself};
  }
};

/// Of several causes for one doubt, the first that is found is the one to show.
inline void keep_first(std::optional<Cause>& kept, const std::optional<Cause>& found) {
  if (!kept) {
    kept = found;
  }
}

} // namespace doclint::rust
