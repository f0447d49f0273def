#include "lookup.h"

#include <algorithm>

namespace doclint::rust {
namespace {

// A link is left unjudged rather than followed further, which keeps a long chain of crates linear.
constexpr std::size_t max_lookup_steps = 5000;
constexpr std::size_t max_lookup_depth = 32;

bool is_hidden_from_other_crates(ItemRef item) {
  const Node& node = item.node();
  return !item.coverage().is_exported && !node.is_public() && !node.in_macro() &&
         item.crate->tree.nodes[node.parent].kind() == ItemKind::module;
}

} // namespace

void Found::add(ItemRef item) {
  if (std::ranges::count(items, item) == 0) {
    items.push_back(item);
  }
}

void Found::merge(const Found& other) {
  for (const ItemRef item : other.items) {
    add(item);
  }
  keep_first(elsewhere, other.elsewhere);
  suspect(other.possible);
  keep_first(gate, other.gate);
  unimported_trait = unimported_trait.empty() ? other.unimported_trait : unimported_trait;
}

bool Lookup::may_go_on(Found& found) {
  if (++steps_ <= max_lookup_steps && depth_ <= max_lookup_depth) {
    return true;
  }
  keep_first(found.elsewhere, Cause{Reason::unread_text});
  return false;
}

Walk Lookup::walk(const Path& path, Namespaces namespaces) {
  const std::size_t start = path.size() > 1 && path.front().empty() ? 2 : 1;
  const Namespaces wanted = start == path.size() ? namespaces : type_namespace;
  const Path first(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(start));
  Found found =
      path.front() == "Self"
          ? self()
          : expand(home_, home_.names_in(build_).walk(first, wanted, module_, place_), wanted);
  return walk_on({std::move(found), start - 1, {&home_, module_}}, path, namespaces);
}

Found Lookup::self() {
  const std::vector<Node>& nodes = home_.tree.nodes;
  const std::optional<NodeId> owner = self_of(nodes, place_);
  if (!owner && nodes[place_].in_macro()) {
    // The macro may put its arguments into an impl.
    return {.elsewhere = nodes[nodes[place_].macro_call].as_cause(Reason::macro)};
  }
  if (!owner) {
    return {.possible = missing_manifest(home_.spec)};
  }
  if (nodes[*owner].kind() != ItemKind::impl) {
    return {.items = {{&home_, *owner}}};
  }
  const Node* header = header_of(nodes, *owner, HeaderRole::self_type);
  return header != nullptr ? type_named_by(home_, *header)
                           : Found{.elsewhere = nodes[*owner].as_cause(Reason::type_member)};
}

/// The type in the header of an impl, or behind an alias. The crate is taken to compile, so it
/// exists.
Found Lookup::type_named_by(const CrateIndex& crate, const Node& node) {
  Found found;
  if (!node.item->path.empty()) {
    const auto id = static_cast<NodeId>(&node - crate.tree.nodes.data());
    const Names& names = crate.names_in(build_of(crate));
    found =
        expand(crate, names.walk(node.item->path, type_namespace, node.module, id), type_namespace);
  }
  if (!found.is_bound()) {
    found.elsewhere = found.possible.value_or(node.as_cause(Reason::type_member));
  }
  found.possible.reset();
  return found;
}

Walk Lookup::walk_on(Walk from, const Path& path, Namespaces namespaces) {
  while (from.segment + 1 < path.size() && !from.found.items.empty()) {
    const std::string_view name = path[++from.segment];
    Found next{.elsewhere = from.found.elsewhere, .gate = from.found.gate};
    for (const ItemRef owner : from.found.items) {
      from.owner = owner;
      next.merge(
          inside(owner, name, from.segment + 1 == path.size() ? namespaces : type_namespace));
    }
    from.found = std::move(next);
  }
  return from;
}

Found Lookup::inside(ItemRef owner, std::string_view name, Namespaces namespaces) {
  Found found;
  if (owner.is_stand_in || !may_go_on(found)) {
    return found;
  }
  ++depth_;
  if (owner.node().kind() == ItemKind::module) {
    const Names& names = owner.crate->names_in(build_of(*owner.crate));
    found = expand(*owner.crate, names.inside(owner.id, name, namespaces), namespaces);
    if (owner.crate != &home_) {
      std::erase_if(found.items, is_hidden_from_other_crates);
    }
  } else {
    found = member(owner, name, namespaces);
  }
  --depth_;
  return found;
}

Found Lookup::expand(const CrateIndex& crate, const Meaning& meaning, Namespaces namespaces) {
  Found found{.elsewhere = meaning.unseen, .possible = meaning.possible, .gate = meaning.gate};
  Namespaces declared = 0;
  for (const NodeId id : meaning.nodes) {
    found.add({&crate, id});
    const Node& node = crate.tree.nodes[id];
    if (node.presence == Presence::usually) {
      declared |= namespaces_of(node);
    }
  }
  for (const OutsidePath& outside : meaning.outside) {
    // An item of the module shadows what a glob imports.
    const auto wanted =
        static_cast<Namespaces>(outside.is_guess ? namespaces & ~declared : namespaces);
    if (wanted == 0) {
      continue;
    }
    const CrateIndex* library =
        outside.dependency != nullptr ? crate.library_of(*outside.dependency) : nullptr;
    if (library != nullptr) {
      found.merge(follow(*library, outside.path, wanted));
    } else if (outside.is_guess) {
      found.suspect(Cause{Reason::other_crate, outside.crate, &crate.spec.manifest, 0,
                          outside.dependency->line});
    } else {
      keep_first(found.elsewhere, meaning.foreign);
    }
  }
  return found;
}

Found Lookup::follow(const CrateIndex& library, const Path& path, Namespaces namespaces) {
  if (path.empty() && (namespaces & type_namespace) == 0) {
    return {};
  }
  Path from_root{"crate"};
  from_root.insert(from_root.end(), path.begin(), path.end());
  const ItemRef root{&library, root_node};
  Found found = walk_on({{.items = {root}}, 0, root}, from_root, namespaces).found;
  found.gate.reset(); // a feature of that crate, not of the link's
  return found;
}

} // namespace doclint::rust
