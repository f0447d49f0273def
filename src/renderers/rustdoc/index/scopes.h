#pragma once

#include "module_tree.h"

#include <unordered_map>

namespace doclint::rust {

/// A call stands for the words of every macro that it reaches. Past this many in a crate, which
/// bounds the cost, a macro call may define any name.
inline constexpr std::size_t max_expanded_words = 1'000'000;

/// Names, each with the macro call, glob or `extern crate` that may supply it.
using SuppliedNames = std::unordered_map<std::string_view, NodeId>;

struct Binding {
  std::string_view name;
  NodeId node;
  Visibility visibility;
};

/// The names that a module or an enum declares.
struct Scope {
  std::vector<Binding> bindings; ///< sorted by name
  std::vector<NodeId> globs;
  SuppliedNames possible_names;   ///< what its macro calls and its globs of `std` may supply
  std::optional<Cause> opened_by; ///< what may define any name here, such as an unknown macro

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
  SuppliedNames unseen_macros;
  /// What may put a macro of any name in scope, such as `#[macro_use] extern crate`.
  std::optional<Cause> unknown_macros;
  std::optional<Cause> first_opener; ///< the first `opened_by` of any scope
  /// The names that a macro's `use` may re-export, and what may re-export any name.
  SuppliedNames reexported;
  std::optional<Cause> unknown_reexports;
  bool has_std = true;
};

Scopes collect_scopes(const ModuleTree& tree, const CrateSpec& spec, Build build);

/// The doubt about a crate that has no Cargo.toml; nothing for any other.
std::optional<Cause> missing_manifest(const CrateSpec& spec);

/// The namespaces of a node's own name. None for an import, which has those of what it imports.
Namespaces namespaces_of(const Node& node);

} // namespace doclint::rust
