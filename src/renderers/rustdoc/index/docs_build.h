#pragma once

#include "doclint/base/strings.h"

namespace doclint::rust {

/// The build whose documentation is judged.
struct DocsBuild {
  /// Those that are on, with the optional dependencies that they turn on as `dep:NAME`.
  StringSet features;
  StringSet options; ///< what `--cfg` sets, as `name=value` or `name=`
  bool is_for_linux = true;
  /// False without a Cargo.toml, where any feature may be on.
  bool is_known = false;

  bool has_feature(std::string_view name) const { return features.contains(name); }
};

} // namespace doclint::rust
