#pragma once

#include "module_tree.h"

#include <unordered_map>
#include <unordered_set>

namespace doclint::rust {

using Words = std::unordered_set<std::string_view>;

struct Binding {
  std::string_view name;
  NodeId node;
  Visibility visibility;
};

/// The names that a module or an enum declares, under any `cfg`.
struct Scope {
  std::vector<Binding> bindings; ///< sorted by name
  std::vector<NodeId> globs;
  Words possible_names; ///< what its macro calls and its globs of `std` may supply
  bool is_open = false; ///< something unseen may define any name

  std::span<const Binding> named(std::string_view name) const;
};

/// A `macro_rules!`, which is in scope from its definition to the node `until`.
struct TextualMacro {
  NodeId node;
  NodeId until;
};

/// What a crate declares, before any import is resolved.
struct Scopes {
  std::unordered_map<NodeId, Scope> of_node;
  std::unordered_map<std::string_view, std::vector<TextualMacro>> macros;
  /// Macros that a macro defines, or that `#[macro_use]` brings from a well-known crate.
  Words unseen_macros;
  bool imports_unknown_macros = false;
  bool has_open_scope = false;
  bool has_std = true;
};

Scopes collect_scopes(const ModuleTree& tree, const CrateSpec& spec);

/// Where a node's own name lives. Imports take theirs from what they import.
Namespaces namespaces_of(const Node& node);

} // namespace doclint::rust
