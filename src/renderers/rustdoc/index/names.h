#pragma once

#include "scopes.h"

namespace doclint::rust {

/// What a name or a path may stand for, taking every `cfg` together.
struct Meaning {
  std::vector<NodeId> nodes{};
  /// Set if it lies in another crate, or is built in.
  std::optional<Cause> foreign{};
  /// Set if a `use` that cannot be followed imports it, or if it is a member of a type.
  std::optional<Cause> unseen{};
  /// Set if a macro or a glob of another crate could supply it.
  std::optional<Cause> possible{};

  bool is_bound() const { return !nodes.empty() || foreign || unseen; }
  bool is_missing() const { return !is_bound() && !possible; }
  void merge(const Meaning& other);
};

/// The outcome of following a path.
struct Walk {
  Meaning meaning;
  std::size_t segment = 0;  ///< the last one that was looked up
  NodeId scope = root_node; ///< where it was looked up
};

/// Resolves paths as the compiler does. Once it is made, any thread may use it.
class Names {
public:
  Names(const ModuleTree& tree, const CrateSpec& spec);

  const Scopes& scopes() const { return scopes_; }
  /// What an import or a glob refers to.
  const Meaning& imported_by(NodeId import) const;
  /// Follows a path that stands in `module`, at the node `place`.
  Walk walk(const Path& path, Namespaces namespaces, NodeId module, NodeId place) const;

private:
  struct Import {
    enum class State : std::uint8_t { waiting, resolving, resolved };
    State state = State::waiting;
    Meaning meaning;
  };

  Meaning resolve_import(NodeId import) const;
  Walk walk_on(Walk from, const Path& path, Namespaces namespaces) const;
  Meaning first_segment(std::string_view name, Namespaces namespaces, NodeId module,
                        NodeId place) const;
  Meaning extern_crate(std::string_view name) const;
  Meaning textual_macro(std::string_view name, NodeId place) const;
  Meaning super_of(NodeId module) const;
  Meaning in_scope(NodeId scope, std::string_view name, Namespaces namespaces) const;
  void add_binding(Meaning& to, NodeId binding, Namespaces namespaces) const;
  std::optional<Cause> supplier_of(std::string_view name, const SuppliedNames& names) const;
  bool is_inside(NodeId node, NodeId ancestor) const;

  const std::vector<Node>& nodes_;
  const CrateSpec& spec_;
  Scopes scopes_;
  // Imports depend on one another, so lookups fill these in, but only while the constructor runs.
  mutable std::unordered_map<NodeId, Import> imports_;
  mutable std::size_t import_depth_ = 0;
  SuppliedNames imported_crates_;
};

} // namespace doclint::rust
