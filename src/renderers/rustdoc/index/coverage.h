#pragma once

#include "names.h"

namespace doclint::rust {

/// When rustdoc lints one node's docs, leaving lint levels aside.
struct Coverage {
  Builds links{};
  Builds urls{};
  bool is_exported = false; ///< other crates can name it in some build, even if it is hidden
  bool has_page = false;    ///< an item of a module that the judged build shows
};

/// One entry for each node.
std::vector<Coverage> find_coverage(const ModuleTree& tree, const Names& names,
                                    const CrateSpec& spec);

} // namespace doclint::rust
