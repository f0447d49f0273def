#pragma once

#include "cargo.h"

namespace doclint::rust {

/// When one `cfg` predicate holds.
struct Holds {
  bool by_default;
  bool with_all_features;
  bool ever; ///< false if it contradicts what every rustdoc run sets: `doc`, and not `test`
  bool always;

  Presence presence() const {
    return by_default ? Presence::usually : ever ? Presence::sometimes : Presence::never;
  }
};

/// One answer for each of the outline's conditions.
std::vector<Holds> evaluate_conditions(const Outline& outline, const CrateSpec& spec);

} // namespace doclint::rust
