#pragma once

#include "coverage.h"
#include "doclint/base/suggestion.h"

#include <mutex>

namespace doclint::rust {

/// Finds what a path that does not resolve was meant to be. Any thread may use it.
class Suggester {
public:
  Suggester(const ModuleTree& tree, const Names& names, const std::vector<Coverage>& coverage)
      : nodes_(tree.nodes), names_(names), coverage_(coverage) {}

  /// A path that reaches an item called `name` from the docs of `from`; else empty.
  Suggestion path_to(std::string_view name, NodeId from) const;
  /// The name in `scope` that `name` is most likely a typo of; else empty.
  Suggestion nearest_in(NodeId scope, std::string_view name) const;
  /// The first few items, members and imports that are called `name`.
  std::span<const NodeId> namesakes(std::string_view name) const;
  /// Whether any item or method is called `name`.
  bool is_declared(std::string_view name) const;

  /// The path at which the node is declared, such as `crate::a::b`.
  std::string path_of(NodeId id) const;

private:
  std::span<const NodeId> nodes_named(std::string_view name) const;
  std::string path_through(NodeId id) const;

  const std::vector<Node>& nodes_;
  const Names& names_;
  const std::vector<Coverage>& coverage_;
  // Made on first use, since most crates have no broken link.
  mutable std::once_flag indexed_;
  mutable std::vector<NodeId> by_name_;
};

/// The type, trait or impl that `Self` means in the docs of a node.
std::optional<NodeId> self_of(const std::vector<Node>& nodes, NodeId id);

} // namespace doclint::rust
