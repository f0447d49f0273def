#include "names.h"

#include "prelude.h"

#include "doclint/core/limits.h"

#include <algorithm>

namespace doclint::rust {
namespace {

/// A name is left unknown rather than sought through more glob imports than this.
constexpr std::size_t max_globs_searched = 1000;

bool is_path_keyword(std::string_view segment) {
  return segment.empty() || is_one_of(segment, "crate self super Self");
}

/// A package may give its library another name, which only its own manifest tells:
/// `md-5` is `md5`, and `xml-rs` is `xml`.
bool resembles_package(std::string_view name, const StringSet& packages) {
  const std::string squeezed = replace_all(name, "_", "");
  return name.size() > 1 && std::ranges::any_of(packages, [&](const std::string& package) {
           return replace_all(package, "_", "") == squeezed || package == "lib" + squeezed ||
                  contains("_" + package + "_", "_" + std::string(name) + "_");
         });
}

} // namespace

void Meaning::merge(const Meaning& other) {
  nodes.insert(nodes.end(), other.nodes.begin(), other.nodes.end());
  is_foreign |= other.is_foreign;
  is_unseen |= other.is_unseen;
  is_possible |= other.is_possible;
}

Names::Names(const ModuleTree& tree, const CrateSpec& spec)
    : nodes_(tree.nodes), spec_(spec), scopes_(collect_scopes(tree, spec)) {
  for (NodeId id = 0; id < nodes_.size(); ++id) {
    const Node& node = nodes_[id];
    if (node.kind() != ItemKind::import && node.kind() != ItemKind::glob) {
      continue;
    }
    const Path& path = node.item->path;
    // The crate compiles, so an import that starts nowhere else starts with a crate's name.
    if (imported_by(id).is_unseen && node.presence != Presence::never && path.size() > 1 &&
        first_segment(path.front(), type_namespace, node.module, id).is_missing()) {
      imported_crates_.insert(path.front());
    }
  }
}

const Meaning& Names::imported_by(NodeId import) const {
  const auto known = imports_.find(import);
  Import& entry = known != imports_.end() ? known->second : imports_[import];
  if (entry.state == Import::State::waiting) {
    entry.state = Import::State::resolving;
    ++import_depth_;
    Meaning meaning = import_depth_ < max_nesting ? resolve_import(import) : Meaning{};
    --import_depth_;
    meaning.is_unseen |= !meaning.is_bound();
    meaning.is_possible = false;
    entry = {Import::State::resolved, std::move(meaning)};
  }
  return entry.meaning;
}

Meaning Names::resolve_import(NodeId import) const {
  const Node& node = nodes_[import];
  const Path& path = node.item->path;
  if (path.empty()) {
    return spec_.edition == 2015 ? Meaning{.nodes = {root_node}} : Meaning{};
  }
  const bool starts_at_root = spec_.edition == 2015 && !is_path_keyword(path.front());
  const Namespaces namespaces = node.kind() == ItemKind::glob ? type_namespace : any_namespace;
  return walk(path, namespaces, starts_at_root ? root_node : node.module, import).meaning;
}

Walk Names::walk(const Path& path, Namespaces namespaces, NodeId module, NodeId place) const {
  const auto wanted_at = [&](std::size_t segment) {
    return segment + 1 == path.size() ? namespaces : type_namespace;
  };
  if (path.size() < 2 || !path.front().empty()) {
    const Walk start{first_segment(path.front(), wanted_at(0), module, place), 0, module};
    return walk_on(start, path, namespaces);
  }
  Walk start{extern_crate(path[1]), 1, root_node};
  if (spec_.edition == 2015) {
    start.meaning.merge(in_scope(root_node, path[1], wanted_at(1)));
  }
  start.meaning.is_possible |= spec_.is_loose || resembles_package(path[1], spec_.dependencies);
  return walk_on(start, path, namespaces);
}

Walk Names::walk_on(Walk from, const Path& path, Namespaces namespaces) const {
  while (from.segment + 1 < path.size() && !from.meaning.nodes.empty()) {
    const std::string_view name = path[++from.segment];
    const Namespaces wanted = from.segment + 1 == path.size() ? namespaces : type_namespace;
    Meaning next = from.meaning;
    next.nodes.clear();
    for (const NodeId owner : from.meaning.nodes) {
      from.scope = owner;
      const bool is_module = nodes_[owner].kind() == ItemKind::module;
      const Meaning inside = is_module && name == "super"      ? super_of(owner)
                             : scopes_.of_node.contains(owner) ? in_scope(owner, name, wanted)
                                                               : Meaning{};
      next.merge(inside);
      // Derives, traits and macros give types members that are written nowhere in the crate.
      next.is_unseen |= !is_module && !inside.is_bound();
    }
    std::ranges::sort(next.nodes);
    next.nodes.erase(std::ranges::unique(next.nodes).begin(), next.nodes.end());
    from.meaning = std::move(next);
  }
  return from;
}

Meaning Names::first_segment(std::string_view name, Namespaces namespaces, NodeId module,
                             NodeId place) const {
  if (name == "crate" || name == "self") {
    return {.nodes = {name == "self" ? module : root_node}};
  }
  if (name == "super") {
    return super_of(module);
  }
  const bool wants_type = (namespaces & type_namespace) != 0;
  Meaning meaning = wants_type ? extern_crate(name) : Meaning{};
  if (!meaning.is_bound() || !scopes_.of_node.at(module).named(name).empty()) {
    const Meaning local = in_scope(module, name, namespaces);
    meaning.is_foreign &= !local.is_bound();
    meaning.merge(local);
  }
  if ((namespaces & macro_namespace) != 0) {
    meaning.merge(textual_macro(name, place));
  }
  // `str::from_utf8` may mean a module, and `str::len` the type behind it.
  meaning.is_foreign |= wants_type && is_primitive(name);
  if (!meaning.is_bound()) {
    meaning.is_foreign =
        (prelude_namespaces(name, spec_.edition, scopes_.has_std) & namespaces) != 0;
    meaning.is_possible |=
        spec_.is_loose || (wants_type && resembles_package(name, spec_.dependencies));
  }
  return meaning;
}

Meaning Names::extern_crate(std::string_view name) const {
  Meaning meaning;
  for (const Binding& binding : scopes_.of_node.at(root_node).named(name)) {
    if (nodes_[binding.node].kind() == ItemKind::extern_crate) {
      add_binding(meaning, binding.node, type_namespace);
    }
  }
  meaning.is_foreign |= name == "core" || (name == "std" && scopes_.has_std) ||
                        spec_.dependencies.contains(name) || imported_crates_.contains(name);
  return meaning;
}

Meaning Names::textual_macro(std::string_view name, NodeId place) const {
  Meaning meaning;
  if (const auto macros = scopes_.macros.find(name); macros != scopes_.macros.end()) {
    for (const TextualMacro& macro : macros->second) {
      if (macro.node < place && place < macro.until) {
        meaning.nodes.push_back(macro.node);
      }
    }
  }
  meaning.is_possible = scopes_.imports_unknown_macros || scopes_.unseen_macros.contains(name);
  return meaning;
}

Meaning Names::super_of(NodeId module) const {
  return module == root_node ? Meaning{.is_possible = spec_.is_loose}
                             : Meaning{.nodes = {nodes_[module].module}};
}

Meaning Names::in_scope(NodeId scope, std::string_view name, Namespaces namespaces) const {
  Meaning meaning;
  meaning.is_possible = scope == root_node && scopes_.unseen_macros.contains(name);
  // The first edition puts an `extern crate` for the standard library in the root.
  meaning.is_foreign = scope == root_node && spec_.edition == 2015 &&
                       (name == "core" || (name == "std" && scopes_.has_std));
  // Each scope to search, with the module whose glob leads to it.
  std::vector<std::pair<NodeId, NodeId>> pending{{scope, scope}};
  std::unordered_set<std::uint64_t> searched;
  std::size_t globs_searched = 0;
  while (!pending.empty()) {
    const auto [source, importer] = pending.back();
    pending.pop_back();
    const bool sees_private = is_inside(importer, source);
    const Scope& names = scopes_.of_node.at(source);
    bool shadows_globs = false;
    for (const Binding& binding : names.named(name)) {
      if (sees_private || binding.visibility != Visibility::inherited) {
        const std::size_t before = meaning.nodes.size();
        add_binding(meaning, binding.node, namespaces);
        shadows_globs |= namespaces == type_namespace && meaning.nodes.size() > before &&
                         nodes_[binding.node].presence == Presence::usually;
      }
    }
    if (shadows_globs) {
      continue;
    }
    meaning.is_possible |= names.is_open || names.possible_names.contains(name);
    globs_searched += names.globs.size();
    if (globs_searched > max_globs_searched) {
      meaning.is_possible = true;
      break;
    }
    for (const NodeId glob : names.globs) {
      if (!sees_private && nodes_[nodes_[glob].parent].item->visibility == Visibility::inherited) {
        continue;
      }
      const Meaning& targets = imported_by(glob);
      meaning.is_possible |= targets.is_foreign || targets.is_unseen;
      for (const NodeId target : targets.nodes) {
        const std::uint64_t key = std::uint64_t{target} * 2 + (is_inside(source, target) ? 1 : 0);
        if (!scopes_.of_node.contains(target)) {
          meaning.is_possible = true;
        } else if (searched.insert(key).second) {
          pending.emplace_back(target, source);
        }
      }
    }
  }
  return meaning;
}

void Names::add_binding(Meaning& to, NodeId binding, Namespaces namespaces) const {
  const Node& node = nodes_[binding];
  const auto add_item = [&](NodeId item) {
    if ((namespaces_of(nodes_[item]) & namespaces) != 0 &&
        std::ranges::count(to.nodes, item) == 0) {
      to.nodes.push_back(item);
    }
  };
  if (node.kind() == ItemKind::import) {
    const Meaning& imported = imported_by(binding);
    std::ranges::for_each(imported.nodes, add_item);
    to.is_foreign |= imported.is_foreign;
    to.is_unseen |= imported.is_unseen;
  } else if (node.kind() != ItemKind::extern_crate) {
    add_item(binding);
  } else if (node.item->path.front() == "self") {
    add_item(root_node);
  } else {
    to.is_foreign |= (namespaces & type_namespace) != 0;
  }
}

bool Names::is_inside(NodeId node, NodeId ancestor) const {
  return ancestor <= node && node < nodes_[ancestor].end;
}

} // namespace doclint::rust
