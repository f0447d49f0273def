#pragma once

#include "cargo.h"

namespace doclint::rust {

/// The value of one `cfg` predicate in each build of the documentation.
struct CfgValue {
  bool by_default;
  bool with_all_features;
  bool ever; ///< false if it contradicts what every rustdoc run sets: `doc`, and not `test`
  bool always;

  Presence presence() const {
    return by_default ? Presence::usually : ever ? Presence::sometimes : Presence::never;
  }
};

/// One answer for each of the outline's conditions.
std::vector<CfgValue> evaluate_conditions(const Outline& outline, const CrateSpec& spec);

} // namespace doclint::rust
