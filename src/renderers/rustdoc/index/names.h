#pragma once

#include "scopes.h"

namespace doclint::rust {

/// A path into another crate, which is followed only when a link needs it.
struct OutsidePath {
  std::string_view crate;
  const Dependency* dependency = nullptr; ///< null unless a `path` names the crate
  Path path{};                            ///< after the crate's name
  bool is_guess = false;                  ///< a glob would import it, if that crate has it

  bool operator==(const OutsidePath&) const = default;
};

/// What a name or a path may stand for in one `Build`.
struct Meaning {
  std::vector<NodeId> nodes{};
  /// Set if it lies in another crate, or is built in.
  std::optional<Cause> foreign{};
  /// Set if a `use` that cannot be followed imports it, or if it is a member of a type.
  std::optional<Cause> unseen{};
  /// Set if a macro or a glob of another crate could supply it.
  std::optional<Cause> possible{};
  /// Where `foreign` leads, and what globs of crates in the checkout may supply.
  std::vector<OutsidePath> outside{};
  /// What keeps the first item or import on the way out of the judged build.
  std::optional<Gate> gate{};

  bool is_bound() const { return !nodes.empty() || foreign || unseen; }
  bool is_missing() const { return !is_bound() && !possible && outside.empty(); }
  void add_outside(OutsidePath path);
  /// Notes the gate of an item, import or glob that the lookup passes.
  void pass(const Node& node);
  void merge(const Meaning& other);
};

/// Resolves paths as the compiler does. Once it is made, any thread may use it.
class Names {
public:
  Names(const ModuleTree& tree, const CrateSpec& spec, Build build);

  const Scopes& scopes() const { return scopes_; }
  /// What an import or a glob refers to.
  const Meaning& imported_by(NodeId import) const;
  /// Follows a path that stands in `module`, at the node `place`.
  /// It does not look for the members of types.
  Meaning walk(const Path& path, Namespaces namespaces, NodeId module, NodeId place) const;
  /// One step of a path, from a module or an enum.
  Meaning inside(NodeId scope, std::string_view name, Namespaces namespaces) const;

private:
  struct Import {
    enum class State : std::uint8_t { waiting, resolving, resolved };
    State state = State::waiting;
    Meaning meaning;
  };

  Meaning resolve_import(NodeId import) const;
  Meaning walk_on(Meaning from, std::span<const std::string_view> rest,
                  Namespaces namespaces) const;
  Meaning first_segment(std::string_view name, Namespaces namespaces, NodeId module,
                        NodeId place) const;
  Meaning extern_crate(std::string_view name) const;
  Meaning textual_macro(std::string_view name, NodeId place) const;
  Meaning super_of(NodeId module) const;
  Meaning in_scope(NodeId scope, std::string_view name, Namespaces namespaces) const;
  void add_glob_of_crate(Meaning& to, NodeId glob, std::string_view name) const;
  void add_binding(Meaning& to, NodeId binding, Namespaces namespaces) const;
  std::optional<Cause> supplier_of(std::string_view name, const SuppliedNames& names) const;
  bool is_inside(NodeId node, NodeId ancestor) const;

  const std::vector<Node>& nodes_;
  const CrateSpec& spec_;
  Build build_;
  Scopes scopes_;
  // Imports depend on one another, so lookups fill these in, but only while the constructor runs.
  mutable std::unordered_map<NodeId, Import> imports_;
  mutable std::size_t import_depth_ = 0;
  SuppliedNames imported_crates_;
};

} // namespace doclint::rust
