#pragma once

#include "sources.h"

namespace doclint::rust {

/// The value of one `cfg` predicate in each build of the documentation.
struct CfgValue {
  bool by_default; ///< in the judged build, if no build script or flag sets an unknown option
  bool with_all_features;
  bool ever; ///< false if it contradicts what every rustdoc run sets: `doc`, and not `test`
  bool always;
  bool is_certain;             ///< `by_default` depends on no unknown option
  const Condition* decided_by; ///< an option that gives it that value; null if it has none
  bool is_decider_set;

  bool is_off() const { return is_certain && !by_default; }
  bool may_hold(Build build) const { return ever && (build == Build::any || !is_off()); }
  Gate gate() const {
    return decided_by != nullptr ? Gate{decided_by->name, decided_by->value, is_decider_set}
                                 : Gate{};
  }

  Presence presence() const {
    return by_default ? Presence::usually : ever ? Presence::sometimes : Presence::never;
  }
};

/// One answer for each of the outline's conditions.
std::vector<CfgValue> evaluate_conditions(const Outline& outline, const CrateSpec& spec);

} // namespace doclint::rust
