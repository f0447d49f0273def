#include "lookup.h"

#include <algorithm>

// Rustdoc finds `Type::name` among the type's variants, inherent items and fields, and in the
// traits that it implements and that are in scope at the link. It follows no `Deref`, blanket impl
// or supertrait.
namespace doclint::rust {
namespace {

constexpr std::size_t max_impls_offered = 64;

/// Of the members of known traits, the types are those with a capital.
bool known_trait_has(const KnownTrait& trait, std::string_view name, Namespaces namespaces) {
  const Namespaces own = is_upper(char_at(name, 0)) ? type_namespace : value_namespace;
  return (own & namespaces) != 0 && !name.empty() && is_one_of(name, trait.members);
}

std::optional<NodeId> tuple_field(ItemRef owner, std::string_view index) {
  const std::vector<Node>& nodes = owner.crate->tree.nodes;
  const std::size_t wanted = index.size() < 4 ? std::stoul(std::string(index)) : nodes.size();
  const std::size_t id = owner.id + 1 + wanted;
  const bool is_field =
      id < owner.node().end && nodes[id].kind() == ItemKind::field && nodes[id].name().empty();
  return is_field ? std::optional(static_cast<NodeId>(id)) : std::nullopt;
}

} // namespace

Found Lookup::member(ItemRef owner, std::string_view name, Namespaces namespaces) {
  const CrateIndex& crate = *owner.crate;
  const Node& node = owner.node();
  Found found;
  if (node.kind() == ItemKind::type_alias) {
    add_own_members(found, owner, name, namespaces);
    const Found types = type_named_by(crate, node);
    found.elsewhere = types.elsewhere;
    for (const ItemRef type : types.items) {
      found.merge(inside(type, name, namespaces));
    }
    return found;
  }
  add_own_members(found, owner, name, namespaces);
  const bool is_type = node.kind() != ItemKind::trait && node.kind() != ItemKind::variant;
  const auto is_field = [](ItemRef item) { return item.node().kind() == ItemKind::field; };
  if (!std::ranges::all_of(found.items, is_field) || all_digits(name)) {
    return found;
  }
  if (is_type) {
    add_from_derives(found, owner, name);
    const auto add_all = [&](const CrateIndex& from, std::span<const NodeId> impls) {
      for (std::size_t i = 0; i < impls.size() && may_go_on(found); ++i) {
        add_from_impl(found, {&from, impls[i]}, owner, name, namespaces);
      }
    };
    add_all(crate, crate.impls().of_type(owner.id));
    add_all(crate, crate.impls().of_unseen_type(node.name()));
    add_from_macros(found, crate, crate.expansions().naming(node.name()), name);
    if (&crate != &home_) {
      add_all(home_, home_.impls().of_unseen_type(node.name()));
      add_from_macros(found, home_, home_.expansions().naming(node.name()), name);
    }
    found.suspect(crate.impls().unread_text_for(owner.id));
  } else if (node.in_macro()) {
    add_from_macros(found, crate, crate.expansions().naming(node.name()), name);
  }
  add_from_macros(found, crate, crate.expansions().inside(owner.id), name);
  found.suspect(crate.impls().rewriter_of(owner.id));
  return found;
}

void Lookup::add_own_members(Found& to, ItemRef owner, std::string_view name,
                             Namespaces namespaces) const {
  if (all_digits(name)) {
    if (const auto field = name.empty() ? std::nullopt : tuple_field(owner, name)) {
      to.add({owner.crate, *field});
    }
    return;
  }
  for (const NodeId id : owner.crate->impls().members(owner.id, name)) {
    const Node& node = owner.crate->tree.nodes[id];
    if (node.is_in(build_of(*owner.crate)) && (namespaces_of(node) & namespaces) != 0) {
      to.add({owner.crate, id});
      if (node.gate != nullptr) {
        keep_first(to.gate, *node.gate);
      }
    }
  }
}

void Lookup::add_from_derives(Found& to, ItemRef type, std::string_view name) {
  type.node().for_each_attribute(
      [&](const LoadedFile& file, const Attribute& derive, CfgValue cfg) {
        if (derive.kind != AttributeKind::derive || !cfg.may_hold(build_of(*type.crate))) {
          return;
        }
        const std::string_view traits = traits_of_derive(derive.text);
        if (traits.empty()) {
          if (!type.crate->spec.adds_no_names(derive.text)) {
            to.suspect(cause_at(file, derive, Reason::macro));
          }
          return;
        }
        for (const std::string_view trait : split(traits, ' ')) {
          if (!known_trait_has(*known_trait(trait), name, any_namespace)) {
            continue;
          }
          if (!is_in_scope(trait)) {
            to.unimported_trait = trait;
            continue;
          }
          to.add({type.crate, type.id, true});
          if (cfg.is_off()) {
            keep_first(to.gate, cfg.gate());
          }
        }
      });
}

Lookup::Trait Lookup::trait_of(ItemRef impl) {
  const Node* header = header_of(impl.crate->tree.nodes, impl.id, HeaderRole::trait);
  if (header == nullptr) {
    return {};
  }
  Trait trait{type_named_by(*impl.crate, *header), header->item->path.back(), nullptr};
  if (!trait.found.items.empty()) {
    trait.name = trait.found.items.front().node().name();
    return trait;
  }
  const Meaning meaning =
      impl.crate->names.walk(header->item->path, type_namespace, header->module, impl.id);
  bool is_standard =
      meaning.outside.empty() && meaning.possible &&
      is_one_of(meaning.possible->name, "std core alloc"); // as under `use std::ops::*`
  for (const OutsidePath& outside : meaning.outside) {
    if (!outside.is_guess && !outside.path.empty()) {
      trait.name = outside.path.back();
      is_standard = is_one_of(outside.crate, "std core alloc");
    }
  }
  if (is_standard || is_one_of(trait.name, "Serialize Deserialize")) {
    trait.known = known_trait(trait.name);
  }
  return trait;
}

void Lookup::add_from_impl(Found& to, ItemRef impl, ItemRef type, std::string_view name,
                           Namespaces namespaces) {
  const Node& node = impl.node();
  if (!node.is_in(build_of(*impl.crate))) {
    return;
  }
  Found found;
  if (!node.item->implements_trait) {
    add_own_members(found, impl, name, namespaces);
    add_from_macros(found, *impl.crate, impl.crate->expansions().inside(impl.id), name);
    to.merge(found);
    return;
  }
  const Trait trait = trait_of(impl);
  for (const ItemRef declared : trait.found.items) {
    if (declared.node().kind() == ItemKind::trait) {
      found.merge(inside(declared, name, namespaces));
    }
  }
  if (trait.found.items.empty()) {
    add_own_members(found, impl, name, namespaces);
    if (trait.known == nullptr && trait.found.elsewhere) {
      found.suspect(node.as_cause(Reason::other_crate));
    } else if (trait.known != nullptr && found.items.empty() &&
               known_trait_has(*trait.known, name, namespaces)) {
      found.add({type.crate, type.id, true});
    }
  }
  if (found.is_missing()) {
    return;
  }
  if (!found.items.empty() && node.gate != nullptr) {
    found.gate = *node.gate;
  }
  if (is_in_scope(trait.name)) {
    to.merge(found);
  } else if (!found.items.empty()) {
    to.unimported_trait = trait.name;
  }
}

/// Whether the call names a trait that has the member, be it a known one or the crate's own.
bool Lookup::has_trait_with(const CrateIndex& crate, const Expansion& call,
                            std::string_view member) {
  const auto is_named = [&](std::string_view trait) {
    return call.has(trait) && is_in_scope(trait);
  };
  const auto own_traits = crate.impls().traits_with(member);
  steps_ += own_traits.size();
  return std::ranges::any_of(
             own_traits, [&](NodeId trait) { return is_named(crate.tree.nodes[trait].name()); }) ||
         std::ranges::any_of(known_traits(), [&](const KnownTrait& trait) {
           return known_trait_has(trait, member, any_namespace) &&
                  std::ranges::any_of(split(trait.names, ' '), is_named);
         });
}

void Lookup::add_from_macros(Found& to, const CrateIndex& crate, std::span<const Expansion> calls,
                             std::string_view name) {
  const auto is_unread_trait = [&](std::string_view trait) {
    return known_trait(trait) == nullptr && !crate.impls().declares_trait(trait) &&
           is_in_scope(trait);
  };
  for (const Expansion& call : calls) {
    const Node& node = crate.tree.nodes[call.call];
    if (!to.items.empty() || (to.possible && to.possible->spells_name) || !may_go_on(to)) {
      return;
    }
    if (!node.is_in(build_of(crate))) {
      continue;
    }
    Cause cause = node.as_cause(Reason::macro);
    cause.spells_name = call.has(name) || has_trait_with(crate, call, name) ||
                        (node.name() == "bitflags" && is_member_of_bitflags(name));
    if (cause.spells_name || std::ranges::any_of(call.body->implemented, is_unread_trait) ||
        std::ranges::any_of(call.arguments->implemented, is_unread_trait)) {
      to.suspect(cause);
    } else if (!call.body->unknown_macro.empty()) {
      cause.name = call.body->unknown_macro;
      to.suspect(cause);
    }
  }
}

bool Lookup::is_in_scope(std::string_view trait) {
  if (sees_all_traits_ || home_.impls().is_renamed(trait)) {
    return true;
  }
  const Found found = expand(
      home_, home_.names_in(build_).walk({trait}, type_namespace, module_, place_), type_namespace);
  // A macro that may define any name is no sign that a trait is imported.
  const bool may_be_imported =
      found.possible && (found.possible->reason != Reason::macro || found.possible->spells_name);
  return found.elsewhere || may_be_imported || std::ranges::any_of(found.items, [](ItemRef item) {
           return item.node().kind() == ItemKind::trait;
         });
}

Found Lookup::member_on_page(ItemRef type, std::string_view name) {
  sees_all_traits_ = true;
  Found found = inside(type, name, any_namespace);
  const auto impls = type.crate->impls().around_type(type.node().name());
  for (std::size_t i = 0; i < impls.size() && found.items.empty() && may_go_on(found); ++i) {
    add_from_impl(found, {type.crate, impls[i]}, type, name, any_namespace);
  }
  if (found.is_missing() && type.node().kind() != ItemKind::trait &&
      (is_blanket_member(name) || !type.crate->impls().traits_with(name).empty() ||
       !inside(type, "deref", value_namespace).is_missing())) {
    found.possible = type.node().as_cause(Reason::type_member);
  }
  sees_all_traits_ = false;
  return found;
}

std::vector<std::string_view> Lookup::member_names(ItemRef type) {
  if (type.node().kind() == ItemKind::type_alias) {
    const Found behind = type_named_by(*type.crate, type.node());
    type = behind.items.empty() ? type : behind.items.front();
  }
  std::vector<std::string_view> names = type.crate->impls().member_names(type.id);
  const auto impls = type.crate->impls().of_type(type.id);
  for (const NodeId impl : impls.first(std::min(impls.size(), max_impls_offered))) {
    const Trait trait = trait_of({type.crate, impl});
    const ItemRef owner =
        trait.found.items.empty() ? ItemRef{type.crate, impl} : trait.found.items.front();
    std::ranges::copy(owner.crate->impls().member_names(owner.id), std::back_inserter(names));
  }
  return names;
}

} // namespace doclint::rust
