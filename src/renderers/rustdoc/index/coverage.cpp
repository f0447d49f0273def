#include "coverage.h"

#include <algorithm>

namespace doclint::rust {
namespace {

/// `pub use a::spawn` exports a public function of that name, and not the private module beside it.
bool can_be_reexported(const ModuleTree& tree, NodeId id) {
  const Node& node = tree.nodes[id];
  return id == root_node || node.is_public() || node.in_macro() ||
         node.kind() == ItemKind::variant || node.kind() == ItemKind::macro_rules;
}

/// For each node that other crates can name through nodes that `may_pass`: the first conditional
/// node on the way to it, or else the node itself.
template <class MayPass>
std::vector<std::optional<NodeId>> reachable(const ModuleTree& tree, const Names& names,
                                             const MayPass& may_pass) {
  std::vector<std::optional<NodeId>> reached(tree.nodes.size());
  std::vector<bool> listed(tree.nodes.size());
  std::vector<std::pair<NodeId, NodeId>> pending;
  const auto first_conditional = [&](NodeId earlier, NodeId later) {
    return tree.nodes[earlier].condition != nullptr ? earlier : later;
  };
  const auto list = [&](NodeId id, NodeId via) {
    if (tree.nodes[id].kind() == ItemKind::module && !listed[id] && may_pass(tree.nodes[id])) {
      listed[id] = true;
      pending.emplace_back(id, first_conditional(via, id));
    }
  };
  const auto reach = [&](NodeId id, NodeId via) {
    if (!reached[id] && may_pass(tree.nodes[id])) {
      reached[id] = first_conditional(via, id);
    }
    list(id, via);
  };
  const auto may_export = [&](NodeId import) {
    const Node& use = tree.nodes[tree.nodes[import].parent];
    return use.is_public() && may_pass(use);
  };

  reach(root_node, root_node);
  while (!pending.empty()) {
    const auto [module, via] = pending.back();
    pending.pop_back();
    const Scope& scope = names.scopes().of_node.at(module);
    for (const Binding& binding : scope.bindings) {
      const Node& node = tree.nodes[binding.node];
      if (node.kind() == ItemKind::import && may_export(binding.node)) {
        reach(node.parent, via);
        for (const NodeId item : names.imported_by(binding.node).nodes) {
          if (can_be_reexported(tree, item)) {
            reach(item, first_conditional(via, node.parent));
          }
        }
      } else if (node.kind() != ItemKind::import && binding.visibility == Visibility::everywhere) {
        reach(binding.node, via);
      }
    }
    for (const NodeId glob : scope.globs) {
      if (may_export(glob)) {
        // Rustdoc drops the docs on a glob of another crate, which has no nodes here.
        for (const NodeId source : names.imported_by(glob).nodes) {
          list(source, first_conditional(via, glob));
          reach(tree.nodes[glob].parent, via);
          const Node& owner = tree.nodes[source];
          for (NodeId id = source + 1; owner.kind() == ItemKind::enumeration && id < owner.end;
               id = tree.nodes[id].end) {
            reach(id, first_conditional(via, glob));
          }
        }
      }
    }
  }
  return reached;
}

/// In which builds other crates can name each node.
std::vector<Builds> exports(const ModuleTree& tree, const Names& names, bool through_hidden) {
  std::vector<Builds> found(tree.nodes.size());
  for (const Presence least : {Presence::sometimes, Presence::usually}) {
    const auto reached = reachable(tree, names, [&](const Node& node) {
      return node.presence >= least && (through_hidden || !node.is_hidden);
    });
    for (NodeId id = 0; id < found.size(); ++id) {
      found[id] = reached[id] ? Builds{least, *reached[id]} : found[id];
    }
  }
  return found;
}

constexpr Builds plain_build{Presence::usually};

class CoverageFinder {
public:
  CoverageFinder(const ModuleTree& tree, const Names& names, const CrateSpec& spec)
      : tree_(tree), names_(names), shows_private_(spec.documents_private_items),
        exported_(exports(tree, names, true)), shown_(exports(tree, names, false)) {}

  std::vector<Coverage> find() {
    for (NodeId id = 0; id < tree_.nodes.size(); ++id) {
      const Builds most{tree_.nodes[id].presence, id};
      const Coverage coverage = coverage_of(id);
      found_.push_back({std::min(most, coverage.links), std::min(most, coverage.urls),
                        is_exported(id), shown(id).presence == Presence::usually});
    }
    for (NodeId id = 0; id < tree_.nodes.size(); ++id) {
      if (tree_.nodes[id].kind() == ItemKind::impl && has_only_stripped_members(id)) {
        found_[id].links = found_[id].urls = {};
      }
    }
    return std::move(found_);
  }

private:
  static Coverage both(Builds builds) { return {builds, builds}; }

  Builds exported(NodeId id) const { return shows_private_ ? plain_build : exported_[id]; }

  Builds shown(NodeId id) const {
    return shows_private_ && !tree_.nodes[id].is_hidden ? plain_build : shown_[id];
  }

  bool is_exported(NodeId id) const {
    const Node& node = tree_.nodes[id];
    const Node& parent = tree_.nodes[node.parent];
    if (exported_[id].presence != Presence::never) {
      return true;
    }
    if (node.kind() == ItemKind::impl) {
      const Node* type = header_of(tree_.nodes, id, HeaderRole::self_type);
      const Meaning meaning = type != nullptr
                                  ? names_.walk(type->item->path, type_namespace, type->module, id)
                                  : Meaning{};
      return meaning.nodes.empty() || std::ranges::any_of(meaning.nodes, [&](NodeId named) {
               return exported_[named].presence != Presence::never ||
                      tree_.nodes[named].kind() == ItemKind::type_alias;
             });
    }
    const bool inherits = parent.kind() == ItemKind::trait || parent.kind() == ItemKind::variant ||
                          parent.kind() == ItemKind::enumeration || parent.item->implements_trait;
    return parent.kind() != ItemKind::module && (inherits || node.is_public()) &&
           found_[node.parent].is_exported;
  }

  Coverage coverage_of(NodeId id) const {
    const Node& node = tree_.nodes[id];
    const Node& parent = tree_.nodes[node.parent];
    const bool is_visible = node.is_public() || shows_private_;
    // Rustdoc keeps private and hidden modules, fields and variants as stubs, and lints those.
    switch (node.kind()) {
    case ItemKind::module:
      return {exported(id), plain_build};
    case ItemKind::variant:
      return found_[node.parent];
    case ItemKind::field:
      return is_visible || parent.kind() == ItemKind::variant
                 ? found_[node.parent]
                 : Coverage{Builds{}, found_[node.parent].urls};
    case ItemKind::macro_call:
    case ItemKind::include:
    case ItemKind::group:
      return {};
    default:
      break;
    }
    if (node.is_hidden) {
      return {};
    }
    if (parent.kind() != ItemKind::module) {
      const bool is_inherent = parent.kind() == ItemKind::impl && !parent.item->implements_trait;
      return is_visible || !is_inherent ? found_[node.parent] : Coverage{};
    }
    if (node.kind() == ItemKind::impl) {
      return both(builds_of_impl(id));
    }
    const bool is_import = node.kind() == ItemKind::use || node.kind() == ItemKind::extern_crate;
    return is_import && !node.is_public() ? Coverage{} : both(exported(id));
  }

  /// An impl is shown only with every type and trait of this crate that its header names.
  Builds builds_of_impl(NodeId impl) const {
    Builds builds = plain_build;
    for (NodeId id = impl + 1;
         id < tree_.nodes[impl].end && tree_.nodes[id].kind() == ItemKind::header_type; ++id) {
      const Node& type = tree_.nodes[id];
      const Meaning meaning = names_.walk(type.item->path, type_namespace, type.module, id);
      const bool is_elsewhere = !meaning.outside.empty() || meaning.is_missing() || shows_private_;
      Builds best = !meaning.nodes.empty() ? Builds{}
                    : is_elsewhere         ? plain_build
                                           : Builds{Presence::sometimes, id};
      for (const NodeId named : meaning.nodes) {
        best = std::max(best, shown(named));
      }
      builds = std::min(builds, best);
    }
    return builds;
  }

  bool has_only_stripped_members(NodeId impl) const {
    bool has_members = false;
    bool shows_one = false;
    for (NodeId id = impl + 1; id < tree_.nodes[impl].end; ++id) {
      if (tree_.nodes[id].kind() != ItemKind::header_type) {
        has_members = true;
        shows_one |= found_[id].links.presence != Presence::never;
      }
    }
    return has_members && !shows_one && !tree_.nodes[impl].item->implements_trait;
  }

  const ModuleTree& tree_;
  const Names& names_;
  bool shows_private_;
  std::vector<Builds> exported_;
  std::vector<Builds> shown_; ///< exported, and not hidden
  std::vector<Coverage> found_;
};

} // namespace

std::vector<Coverage> find_coverage(const ModuleTree& tree, const Names& names,
                                    const CrateSpec& spec) {
  return CoverageFinder(tree, names, spec).find();
}

} // namespace doclint::rust
