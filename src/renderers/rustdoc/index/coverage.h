#pragma once

#include "names.h"

namespace doclint::rust {

/// When rustdoc lints one node's docs, leaving lint levels aside.
struct Coverage {
  Builds links{};
  Builds urls{};
};

/// One entry for each node.
std::vector<Coverage> find_coverage(const ModuleTree& tree, const Names& names,
                                    const CrateSpec& spec);

} // namespace doclint::rust
