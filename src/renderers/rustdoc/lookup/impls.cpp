#include "impls.h"

#include <algorithm>

namespace doclint::rust {
namespace {

constexpr std::size_t max_members_offered = 500;
/// An impl is for one type, or for one under each `cfg`, behind a few aliases.
constexpr std::size_t max_types_of_impl = 32;

template <class Map, class Key> std::span<const NodeId> nodes_at(const Map& map, const Key& key) {
  const auto found = map.find(key);
  return found != map.end() ? std::span(found->second) : std::span<const NodeId>();
}

std::optional<Cause> cause_in(const std::unordered_map<NodeId, Cause>& causes, NodeId id) {
  const auto found = causes.find(id);
  return found != causes.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

Impls::Impls(const ModuleTree& tree, const Names& names, const CrateSpec& spec)
    : nodes_(tree.nodes), names_(names), spec_(spec) {
  for (NodeId id = 1; id < nodes_.size(); ++id) {
    const Node& node = nodes_[id];
    if (!node.is_in(Build::any)) {
      continue;
    }
    const bool is_unread = node.body == nullptr && node.gate == nullptr;
    if (node.kind() == ItemKind::impl) {
      add_impl(id);
    } else if (node.kind() == ItemKind::import) {
      if (node.name() != node.item->path.back()) {
        renamed_.insert(node.item->path.back());
      }
    } else if (node.kind() == ItemKind::include && is_unread) {
      unread_includes_.try_emplace(node.module, node.as_cause(Reason::unread_text));
    } else if (node.kind() == ItemKind::module && !node.item->is_inline && is_unread) {
      keep_first(unread_module_, node.as_cause(Reason::unread_text));
    } else if (nodes_[node.parent].kind() != ItemKind::module) {
      add_member(id);
    } else {
      note_rewriter(id, node);
      if (node.kind() == ItemKind::trait) {
        trait_names_.insert(node.name());
      }
    }
  }
}

std::vector<NodeId> Impls::types_behind(const Node& named, NodeId place) const {
  std::vector<NodeId> types =
      names_.walk(named.item->path, type_namespace, named.module, place).nodes;
  for (std::size_t i = 0; i < std::min(types.size(), max_types_of_impl); ++i) {
    const Node& alias = nodes_[types[i]];
    if (alias.kind() == ItemKind::type_alias && !alias.item->path.empty()) {
      const Meaning meaning = names_.walk(alias.item->path, type_namespace, alias.module, types[i]);
      types.insert(types.end(), meaning.nodes.begin(), meaning.nodes.end());
    }
  }
  types.resize(std::min(types.size(), max_types_of_impl));
  return types;
}

void Impls::add_impl(NodeId impl) {
  if (const Node* trait = header_of(nodes_, impl, HeaderRole::trait)) {
    for (const NodeId declared : types_behind(*trait, impl)) {
      on_page_of_[declared].push_back(impl);
    }
  }
  const Node* header = header_of(nodes_, impl, HeaderRole::self_type);
  if (header == nullptr) {
    // A path leads into no blanket impl, nor one for `&T` or `dyn T`, but a page shows them.
    if (const Node* inner = header_of(nodes_, impl, HeaderRole::argument)) {
      around_type_[inner->item->path.back()].push_back(impl);
    }
    return;
  }
  const std::vector<NodeId> types = types_behind(*header, impl);
  const Node& node = nodes_[impl];
  if (types.empty()) {
    of_unseen_type_[header->item->path.back()].push_back(impl);
  } else if (!node.item->implements_trait) {
    types_of_inherent_impl_[impl] = types;
  }
  const bool calls_macro = std::ranges::count(std::span(nodes_).subspan(impl, node.end - impl),
                                              ItemKind::macro_call, &Node::kind) > 0;
  for (const NodeId type : types) {
    if (node.item->implements_trait || calls_macro) {
      of_type_[type].push_back(impl);
    }
    on_page_of_[type].push_back(impl);
    note_rewriter(type, node);
  }
}

void Impls::add_member(NodeId id) {
  const Node& node = nodes_[id];
  if (namespaces_of(node) == 0 || node.name().empty()) {
    return;
  }
  const auto types = nodes_at(types_of_inherent_impl_, node.parent);
  for (const NodeId owner : types.empty() ? std::span(&node.parent, 1) : types) {
    members_[{owner, node.name()}].push_back(id);
    if (node.kind() == ItemKind::function) {
      note_rewriter(owner, node);
    }
  }
  if (nodes_[node.parent].kind() == ItemKind::trait) {
    traits_with_[node.name()].push_back(node.parent);
  }
}

void Impls::note_rewriter(NodeId owner, const Node& node) {
  if (const std::optional<Cause> cause = node.rewriter(spec_)) {
    rewriters_.try_emplace(owner, *cause);
  }
}

std::span<const NodeId> Impls::members(NodeId owner, std::string_view name) const {
  return nodes_at(members_, std::pair(owner, name));
}

std::vector<std::string_view> Impls::member_names(NodeId owner) const {
  std::vector<std::string_view> names;
  for (auto at = members_.lower_bound({owner, ""});
       at != members_.end() && at->first.first == owner && names.size() < max_members_offered;
       ++at) {
    names.push_back(at->first.second);
  }
  return names;
}

std::span<const NodeId> Impls::of_type(NodeId type) const { return nodes_at(of_type_, type); }

std::span<const NodeId> Impls::on_page_of(NodeId item) const { return nodes_at(on_page_of_, item); }

std::span<const NodeId> Impls::of_unseen_type(std::string_view name) const {
  return nodes_at(of_unseen_type_, name);
}

std::span<const NodeId> Impls::around_type(std::string_view name) const {
  return nodes_at(around_type_, name);
}

std::span<const NodeId> Impls::traits_with(std::string_view member) const {
  return nodes_at(traits_with_, member);
}

std::optional<Cause> Impls::rewriter_of(NodeId owner) const { return cause_in(rewriters_, owner); }

std::optional<Cause> Impls::unread_text_for(NodeId type) const {
  const std::optional<Cause> include = cause_in(unread_includes_, nodes_[type].module);
  return spec_.is_loose ? missing_manifest(spec_) : include ? include : unread_module_;
}

} // namespace doclint::rust
