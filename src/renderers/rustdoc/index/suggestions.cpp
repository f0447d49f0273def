#include "suggestions.h"

#include "doclint/base/nearest.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace doclint::rust {
namespace {

// These keep the cost of one suggestion bounded in a crate of any size.
constexpr std::size_t max_namesakes = 32;
constexpr std::size_t max_globs_offered = 16;
constexpr std::ptrdiff_t neighbours_offered = 200;

void offer_neighbours(const Scope& scope, std::string_view name, Nearest& nearest) {
  const auto& bindings = scope.bindings;
  const auto middle = std::ranges::lower_bound(bindings, name, {}, &Binding::name);
  const auto first = middle - std::min(neighbours_offered, middle - bindings.begin());
  const auto last = middle + std::min(neighbours_offered, bindings.end() - middle);
  std::for_each(first, last, [&](const Binding& binding) { nearest.offer(binding.name); });
}

} // namespace

std::optional<NodeId> self_of(const std::vector<Node>& nodes, NodeId id) {
  while (nodes[nodes[id].parent].kind() != ItemKind::module) {
    id = nodes[id].parent;
  }
  const ItemKind kind = nodes[id].kind();
  const bool is_type = kind != ItemKind::module && (namespaces_of(nodes[id]) & type_namespace) != 0;
  return is_type || kind == ItemKind::impl ? std::optional(id) : std::nullopt;
}

std::span<const NodeId> Suggester::nodes_named(std::string_view name) const {
  const auto name_of = [&](NodeId id) { return nodes_[id].name(); };
  std::call_once(indexed_, [&] {
    for (NodeId id = 0; id < nodes_.size(); ++id) {
      const Node& node = nodes_[id];
      if (node.presence != Presence::never && !node.name().empty() &&
          (namespaces_of(node) != 0 || node.kind() == ItemKind::import)) {
        by_name_.push_back(id);
      }
    }
    std::ranges::sort(by_name_, {}, [&](NodeId id) { return std::pair(name_of(id), id); });
  });
  const auto range = std::ranges::equal_range(by_name_, name, {}, name_of);
  return {range.begin(), range.end()};
}

std::span<const NodeId> Suggester::namesakes(std::string_view name) const {
  const auto named = nodes_named(name);
  return named.first(std::min(named.size(), max_namesakes));
}

bool Suggester::is_declared(std::string_view name) const {
  return std::ranges::any_of(namesakes(name),
                             [&](NodeId id) { return nodes_[id].kind() != ItemKind::field; });
}

std::string Suggester::path_of(NodeId id) const {
  const Node& node = nodes_[id];
  if (id == root_node) {
    return "crate";
  }
  const NodeId owner = node.kind() == ItemKind::macro_rules ? root_node
                       : node.kind() == ItemKind::import    ? node.module
                                                            : node.parent;
  if (node.kind() == ItemKind::impl) {
    const Node* type = header_of(nodes_, id, HeaderRole::self_type);
    return fmt::format("{}::{}", path_of(owner),
                       type != nullptr ? type->item->path.back() : "impl");
  }
  return fmt::format("{}::{}", path_of(owner), node.name());
}

/// A path to the node that the docs of an exported item may use; else empty.
std::string Suggester::path_through(NodeId id) const {
  const Node& node = nodes_[id];
  if (node.kind() == ItemKind::import) {
    if (coverage_[node.parent].links.presence != Presence::never) {
      return path_of(id);
    }
    const Path& path = node.item->path;
    const bool is_absolute = path.size() > 1 && names_.imported_by(id).foreign &&
                             names_.walk(path, any_namespace, root_node, root_node).foreign &&
                             !is_one_of(path.front(), "self super");
    return is_absolute ? fmt::format("{}", fmt::join(path, "::")) : "";
  }
  const bool is_member =
      nodes_[node.parent].kind() != ItemKind::module && node.kind() != ItemKind::variant;
  return is_member || coverage_[id].links.presence == Presence::never ? "" : path_of(id);
}

Suggestion Suggester::path_to(std::string_view name, NodeId from) const {
  const auto named = nodes_named(name);
  const auto first_few = namesakes(name);
  if (const auto self = self_of(nodes_, from)) {
    const auto after = std::ranges::upper_bound(named, *self);
    const auto is_in_impl_of_self = [&](NodeId id) {
      const NodeId impl = nodes_[id].parent;
      const Node* header = header_of(nodes_, impl, HeaderRole::self_type);
      return header != nullptr && header->item->path.back() == nodes_[*self].name();
    };
    if ((after != named.end() && *after < nodes_[*self].end && nodes_[*after].parent == *self) ||
        std::ranges::any_of(first_few, is_in_impl_of_self)) {
      return sole(fmt::format("Self::{}", name));
    }
  }
  std::string shortest;
  std::size_t items = 0;
  for (const NodeId id : first_few) {
    std::string path = path_through(id);
    items += path.empty() || nodes_[id].kind() == ItemKind::import ? 0U : 1U;
    if (!path.empty() && (shortest.empty() || path.size() < shortest.size())) {
      shortest = std::move(path);
    }
  }
  return sole(shortest, items == 1 || named.size() == 1);
}

Suggestion Suggester::nearest_in(NodeId scope, std::string_view name) const {
  const auto& scopes = names_.scopes().of_node;
  Nearest nearest(name);
  offer_neighbours(scopes.at(scope), name, nearest);
  const std::span<const NodeId> globs = scopes.at(scope).globs;
  for (const NodeId glob : globs.first(std::min(globs.size(), max_globs_offered))) {
    for (const NodeId source : names_.imported_by(glob).nodes) {
      if (const auto imported = scopes.find(source); imported != scopes.end()) {
        offer_neighbours(imported->second, name, nearest);
      }
    }
  }
  return nearest.best();
}

} // namespace doclint::rust
