#include "coverage.h"

#include <algorithm>

namespace doclint::rust {
namespace {

/// Marks what other crates can name through the nodes that `may_pass`.
template <class MayPass>
std::vector<bool> reachable(const ModuleTree& tree, const Names& names, const MayPass& may_pass) {
  std::vector<bool> reached(tree.nodes.size());
  std::vector<bool> listed(tree.nodes.size());
  std::vector<NodeId> pending;
  const auto list = [&](NodeId id) {
    if (tree.nodes[id].kind() == ItemKind::module && !listed[id] && may_pass(tree.nodes[id])) {
      listed[id] = true;
      pending.push_back(id);
    }
  };
  const auto reach = [&](NodeId id) {
    reached[id] = reached[id] || may_pass(tree.nodes[id]);
    list(id);
  };
  const auto may_export = [&](NodeId import) {
    const Node& use = tree.nodes[tree.nodes[import].parent];
    return use.is_public() && may_pass(use);
  };

  reach(root_node);
  while (!pending.empty()) {
    const Scope& scope = names.scopes().of_node.at(pending.back());
    pending.pop_back();
    for (const Binding& binding : scope.bindings) {
      const Node& node = tree.nodes[binding.node];
      if (node.kind() == ItemKind::import && may_export(binding.node)) {
        reach(node.parent);
        std::ranges::for_each(names.imported_by(binding.node).nodes, reach);
      } else if (node.kind() != ItemKind::import && binding.visibility == Visibility::everywhere) {
        reach(binding.node);
      }
    }
    for (const NodeId glob : scope.globs) {
      if (may_export(glob)) {
        const std::vector<NodeId>& sources = names.imported_by(glob).nodes;
        std::ranges::for_each(sources, list);
        if (!sources.empty()) {
          reach(tree.nodes[glob].parent); // rustdoc drops the docs on another crate's glob
        }
      }
    }
  }
  return reached;
}

/// In which builds other crates can name each node.
std::vector<Presence> exports(const ModuleTree& tree, const Names& names, bool through_hidden) {
  std::vector<Presence> found(tree.nodes.size(), Presence::never);
  for (const Presence least : {Presence::sometimes, Presence::usually}) {
    const std::vector<bool> reached = reachable(tree, names, [&](const Node& node) {
      return node.presence >= least && (through_hidden || !node.is_hidden);
    });
    for (NodeId id = 0; id < found.size(); ++id) {
      found[id] = reached[id] ? least : found[id];
    }
  }
  return found;
}

class CoverageFinder {
public:
  CoverageFinder(const ModuleTree& tree, const Names& names, const CrateSpec& spec)
      : tree_(tree), names_(names), shows_private_(spec.documents_private_items),
        exported_(exports(tree, names, true)), shown_(exports(tree, names, false)) {}

  std::vector<Coverage> find() {
    for (NodeId id = 0; id < tree_.nodes.size(); ++id) {
      const Presence most = tree_.nodes[id].presence;
      const Coverage coverage = coverage_of(id);
      found_.push_back({std::min(coverage.links, most), std::min(coverage.urls, most)});
    }
    for (NodeId id = 0; id < tree_.nodes.size(); ++id) {
      if (tree_.nodes[id].kind() == ItemKind::impl && has_only_stripped_members(id)) {
        found_[id] = {};
      }
    }
    return std::move(found_);
  }

private:
  static Coverage both(Presence presence) { return {presence, presence}; }

  Presence exported(NodeId id) const { return shows_private_ ? Presence::usually : exported_[id]; }

  Presence shown(NodeId id) const {
    return shows_private_ && !tree_.nodes[id].is_hidden ? Presence::usually : shown_[id];
  }

  Coverage coverage_of(NodeId id) const {
    const Node& node = tree_.nodes[id];
    const Node& parent = tree_.nodes[node.parent];
    const bool is_visible = node.is_public() || shows_private_;
    // Rustdoc keeps private and hidden modules, fields and variants as stubs, and lints those.
    switch (node.kind()) {
    case ItemKind::module:
      return {exported(id), Presence::usually};
    case ItemKind::variant:
      return found_[node.parent];
    case ItemKind::field:
      return is_visible || parent.kind() == ItemKind::variant
                 ? found_[node.parent]
                 : Coverage{Presence::never, found_[node.parent].urls};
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
      return both(impl_presence(id));
    }
    const bool is_import = node.kind() == ItemKind::use || node.kind() == ItemKind::extern_crate;
    return is_import && !node.is_public() ? Coverage{} : both(exported(id));
  }

  /// An impl is shown only with every type and trait of this crate that its header names.
  Presence impl_presence(NodeId impl) const {
    Presence presence = Presence::usually;
    for (NodeId id = impl + 1;
         id < tree_.nodes[impl].end && tree_.nodes[id].kind() == ItemKind::header_type; ++id) {
      const Node& type = tree_.nodes[id];
      const Meaning meaning = names_.walk(type.item->path, type_namespace, type.module, id).meaning;
      const bool is_elsewhere = meaning.is_foreign || meaning.is_missing() || shows_private_;
      Presence best = !meaning.nodes.empty() ? Presence::never
                      : is_elsewhere         ? Presence::usually
                                             : Presence::sometimes;
      for (const NodeId named : meaning.nodes) {
        best = std::max(best, shown(named));
      }
      presence = std::min(presence, best);
    }
    return presence;
  }

  bool has_only_stripped_members(NodeId impl) const {
    bool has_members = false;
    bool shows_one = false;
    for (NodeId id = impl + 1; id < tree_.nodes[impl].end; ++id) {
      if (tree_.nodes[id].kind() != ItemKind::header_type) {
        has_members = true;
        shows_one |= found_[id].links != Presence::never;
      }
    }
    return has_members && !shows_one && !tree_.nodes[impl].item->implements_trait;
  }

  const ModuleTree& tree_;
  const Names& names_;
  bool shows_private_;
  std::vector<Presence> exported_;
  std::vector<Presence> shown_; ///< exported, and not hidden
  std::vector<Coverage> found_;
};

} // namespace

std::vector<Coverage> find_coverage(const ModuleTree& tree, const Names& names,
                                    const CrateSpec& spec) {
  return CoverageFinder(tree, names, spec).find();
}

} // namespace doclint::rust
