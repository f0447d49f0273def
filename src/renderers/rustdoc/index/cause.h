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
  std::uint32_t line = 0;   ///< in a Cargo.toml
  bool spells_name = false; ///< it holds the very name that is sought, which is thus no typo
  bool is_derive = false;   ///< what it adds to a module is mostly named after its type

  Doubt doubt() const {
    return {reason, path != nullptr ? Place{*path, offset, line} : the_link_itself,
            std::string(reason == Reason::macro ? name : "")};
  }
};

/// The option of a `cfg` that switches something off, such as `feature = "zip"`.
struct Gate {
  std::string_view name;
  std::string_view value;
  bool is_set = false; ///< it does so by being set, as under `not(…)`
};

/// Of several causes for one doubt, the first that is found is the one to show.
template <class Kept>
void keep_first(std::optional<Kept>& kept, const std::type_identity_t<std::optional<Kept>>& found) {
  if (!kept) {
    kept = found;
  }
}

/// Of several that may supply a name, the likeliest is the one to keep.
inline void suspect(std::optional<Cause>& kept, const std::optional<Cause>& supplier) {
  const auto likelihood = [](const Cause& cause) {
    return std::pair(cause.spells_name, !cause.is_derive);
  };
  if (supplier && (!kept || likelihood(*supplier) > likelihood(*kept))) {
    kept = supplier;
  }
}

} // namespace doclint::rust
