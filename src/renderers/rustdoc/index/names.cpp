#include "names.h"

#include "prelude.h"

#include "doclint/core/limits.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace doclint::rust {
namespace {

/// A name is left unjudged rather than sought through more glob imports than this.
constexpr std::size_t max_globs_searched = 1000;

/// The same, for the crates that one name may come from.
constexpr std::size_t max_outside_paths = 64;

bool is_path_keyword(std::string_view segment) {
  return segment.empty() || is_one_of(segment, "crate self super Self");
}

std::optional<Cause> cause_of(const Dependency* dependency, const CrateSpec& spec) {
  if (dependency == nullptr) {
    return std::nullopt;
  }
  return Cause{Reason::other_crate, dependency->name, &spec.manifest, 0, dependency->line};
}

std::optional<Cause> similar_dependency(std::string_view name, const CrateSpec& spec) {
  const Dependency* dependency = spec.dependencies->resembling(name);
  return dependency != nullptr && dependency->name != name ? cause_of(dependency, spec)
                                                           : std::nullopt;
}

/// The cause for a name of the standard library, which nothing in the crate declares.
constexpr Cause standard_library{Reason::other_crate, "std"};

void add_from_std(Meaning& to, Path path) {
  keep_first(to.foreign, standard_library);
  to.add_outside({"std", nullptr, std::move(path)});
}

OutsidePath root_of_crate(std::string_view name, const CrateSpec& spec) {
  const Dependency* dependency = spec.dependencies->named(name);
  return {name, dependency != nullptr && !dependency->directory.empty() ? dependency : nullptr};
}

} // namespace

void Meaning::add_outside(OutsidePath path) {
  if (outside.size() == max_outside_paths || path.path.size() > max_nesting) {
    suspect(possible, Cause{Reason::other_crate, path.crate});
  } else if (std::ranges::count(outside, path) == 0) {
    outside.push_back(std::move(path));
  }
}

void Meaning::pass(const Node& node) {
  if (node.gate != nullptr) {
    keep_first(gate, *node.gate);
  }
}

void Meaning::merge(const Meaning& other) {
  nodes.insert(nodes.end(), other.nodes.begin(), other.nodes.end());
  keep_first(foreign, other.foreign);
  keep_first(unseen, other.unseen);
  suspect(possible, other.possible);
  keep_first(gate, other.gate);
  for (const OutsidePath& path : other.outside) {
    add_outside(path);
  }
}

Names::Names(const ModuleTree& tree, const CrateSpec& spec, Build build)
    : nodes_(tree.nodes), spec_(spec), build_(build), scopes_(collect_scopes(tree, spec, build)) {
  for (NodeId id = 0; id < nodes_.size(); ++id) {
    const Node& node = nodes_[id];
    if (node.kind() != ItemKind::import && node.kind() != ItemKind::glob) {
      continue;
    }
    const Path& path = node.item->path;
    // The crate is taken to compile, so an import's first segment that is not in scope is a crate.
    if (imported_by(id).unseen && node.is_in(build) && path.size() > 1 &&
        spec.dependencies->named(path.front()) == nullptr &&
        first_segment(path.front(), type_namespace, node.module, id).is_missing()) {
      imported_crates_.try_emplace(path.front(), id);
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
    const Cause use = nodes_[import].as_cause(Reason::other_crate);
    if (!meaning.is_bound() && !meaning.outside.empty()) {
      meaning.foreign = use; // one of the globs must supply it
      meaning.unseen = meaning.possible;
      for (OutsidePath& path : meaning.outside) {
        path.is_guess = false;
      }
    } else if (!meaning.is_bound()) {
      meaning.unseen = meaning.possible.value_or(use);
    } else if (meaning.foreign) {
      meaning.foreign = use;
    }
    meaning.possible.reset();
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
  return walk(path, namespaces, starts_at_root ? root_node : node.module, import);
}

Meaning Names::walk(const Path& path, Namespaces namespaces, NodeId module, NodeId place) const {
  const auto wanted_at = [&](std::size_t segment) {
    return segment + 1 == path.size() ? namespaces : type_namespace;
  };
  if (path.size() < 2 || !path.front().empty()) {
    return walk_on(first_segment(path.front(), wanted_at(0), module, place),
                   std::span(path).subspan(1), namespaces);
  }
  Meaning start = extern_crate(path[1]);
  if (spec_.edition == 2015) {
    start.merge(in_scope(root_node, path[1], wanted_at(1)));
  }
  suspect(start.possible,
          spec_.is_loose ? missing_manifest(spec_) : similar_dependency(path[1], spec_));
  return walk_on(std::move(start), std::span(path).subspan(2), namespaces);
}

Meaning Names::walk_on(Meaning from, std::span<const std::string_view> rest,
                       Namespaces namespaces) const {
  for (std::size_t i = 0; i < rest.size(); ++i) {
    const std::vector<NodeId> owners = std::exchange(from.nodes, {});
    if (!owners.empty()) {
      std::erase_if(from.outside, [](const OutsidePath& path) { return path.is_guess; });
    }
    for (OutsidePath& path : from.outside) {
      path.path.push_back(rest[i]);
    }
    for (const NodeId owner : owners) {
      const Meaning next =
          scopes_.of_node.contains(owner)
              ? inside(owner, rest[i], i + 1 == rest.size() ? namespaces : type_namespace)
              : Meaning{};
      from.merge(next);
      if (nodes_[owner].kind() != ItemKind::module && !next.is_bound()) {
        keep_first(from.unseen, nodes_[owner].as_cause(Reason::type_member));
      }
    }
    std::ranges::sort(from.nodes);
    from.nodes.erase(std::ranges::unique(from.nodes).begin(), from.nodes.end());
  }
  return from;
}

Meaning Names::inside(NodeId scope, std::string_view name, Namespaces namespaces) const {
  const bool is_module = nodes_[scope].kind() == ItemKind::module;
  return is_module && name == "super" ? super_of(scope) : in_scope(scope, name, namespaces);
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
    if (local.is_bound()) {
      meaning.foreign.reset();
      meaning.outside.clear();
    }
    meaning.merge(local);
  }
  if ((namespaces & macro_namespace) != 0) {
    meaning.merge(textual_macro(name, place));
  }
  // `str::from_utf8` may mean a module, and `str::len` the type behind it.
  if (wants_type && is_primitive(name)) {
    add_from_std(meaning, {name});
  }
  if (meaning.is_bound()) {
    return meaning;
  }
  if ((prelude_namespaces(name, spec_.edition, scopes_.has_std) & namespaces) != 0) {
    add_from_std(meaning, {name});
  }
  suspect(meaning.possible, missing_manifest(spec_));
  if (wants_type && !meaning.possible) {
    meaning.possible = similar_dependency(name, spec_);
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
  if (name == "core" || (name == "std" && scopes_.has_std)) {
    add_from_std(meaning, {});
  }
  const Dependency* dependency = spec_.dependencies->named(name);
  if (dependency != nullptr && !dependency->off_feature.empty()) {
    keep_first(meaning.gate, Gate{"feature", dependency->off_feature});
    dependency = build_ == Build::any ? dependency : nullptr;
  }
  if (const auto cause = dependency != nullptr ? cause_of(dependency, spec_)
                                               : supplier_of(name, imported_crates_)) {
    keep_first(meaning.foreign, cause);
    meaning.add_outside(root_of_crate(name, spec_));
  }
  return meaning;
}

Meaning Names::textual_macro(std::string_view name, NodeId place) const {
  Meaning meaning;
  if (const auto macros = scopes_.macros.find(name); macros != scopes_.macros.end()) {
    for (const TextualMacro& macro : macros->second) {
      if (macro.node < place && place < macro.until) {
        meaning.nodes.push_back(macro.node);
        meaning.pass(nodes_[macro.node]);
      }
    }
  }
  meaning.possible = supplier_of(name, scopes_.unseen_macros);
  suspect(meaning.possible, scopes_.unknown_macros);
  return meaning;
}

Meaning Names::super_of(NodeId module) const {
  return module == root_node ? Meaning{.possible = missing_manifest(spec_)}
                             : Meaning{.nodes = {nodes_[module].module}};
}

Meaning Names::in_scope(NodeId scope, std::string_view name, Namespaces namespaces) const {
  Meaning meaning;
  if (scope == root_node) {
    meaning.possible = supplier_of(name, scopes_.unseen_macros);
    // The 2015 edition puts an `extern crate` for the standard library in the root.
    if (spec_.edition == 2015 && (name == "core" || (name == "std" && scopes_.has_std))) {
      add_from_std(meaning, {});
    }
  }
  // Each scope to search, with the module whose glob leads to it and the gate of that glob.
  std::vector<std::tuple<NodeId, NodeId, const Gate*>> pending{{scope, scope, nullptr}};
  std::unordered_set<std::uint64_t> searched;
  std::size_t globs_searched = 0;
  while (!pending.empty()) {
    const auto [source, importer, gate] = pending.back();
    pending.pop_back();
    const bool sees_private = is_inside(importer, source);
    const Scope& names = scopes_.of_node.at(source);
    bool shadows_globs = false;
    for (const Binding& binding : names.named(name)) {
      if (sees_private || binding.visibility != Visibility::inherited) {
        const std::size_t before = meaning.nodes.size();
        add_binding(meaning, binding.node, namespaces);
        if (gate != nullptr) {
          keep_first(meaning.gate, *gate);
        }
        shadows_globs |= namespaces == type_namespace && meaning.nodes.size() > before &&
                         nodes_[binding.node].presence == Presence::usually;
      }
    }
    if (shadows_globs) {
      continue;
    }
    suspect(meaning.possible, supplier_of(name, names.possible_names));
    suspect(meaning.possible, names.opened_by);
    globs_searched += names.globs.size();
    if (globs_searched > max_globs_searched) {
      suspect(meaning.possible, nodes_[names.globs.back()].as_cause(Reason::unread_text));
      break;
    }
    for (const NodeId glob : names.globs) {
      if (!sees_private && nodes_[nodes_[glob].parent].item->visibility == Visibility::inherited) {
        continue;
      }
      const Meaning& targets = imported_by(glob);
      add_glob_of_crate(meaning, glob, name);
      for (const NodeId target : targets.nodes) {
        const std::uint64_t key = std::uint64_t{target} * 2 + (is_inside(source, target) ? 1 : 0);
        if (!scopes_.of_node.contains(target)) {
          suspect(meaning.possible, nodes_[glob].as_cause(Reason::type_member));
        } else if (searched.insert(key).second) {
          pending.emplace_back(target, source, gate != nullptr ? gate : nodes_[glob].gate);
        }
      }
    }
  }
  return meaning;
}

void Names::add_glob_of_crate(Meaning& to, NodeId glob, std::string_view name) const {
  const Meaning& source = imported_by(glob);
  for (const OutsidePath& outside : source.outside) {
    if (outside.dependency == nullptr) {
      suspect(to.possible, source.foreign);
      continue;
    }
    OutsidePath guess{outside.crate, outside.dependency, outside.path, true};
    guess.path.push_back(name);
    to.add_outside(std::move(guess));
  }
  suspect(to.possible, source.unseen);
}

void Names::add_binding(Meaning& to, NodeId binding, Namespaces namespaces) const {
  const Node& node = nodes_[binding];
  to.pass(node);
  const auto add_item = [&](NodeId item) {
    if ((namespaces_of(nodes_[item]) & namespaces) != 0 &&
        std::ranges::count(to.nodes, item) == 0) {
      to.nodes.push_back(item);
    }
  };
  if (node.kind() == ItemKind::import) {
    const Meaning& imported = imported_by(binding);
    std::ranges::for_each(imported.nodes, add_item);
    keep_first(to.foreign, imported.foreign);
    keep_first(to.unseen, imported.unseen);
    keep_first(to.gate, imported.gate);
    for (const OutsidePath& path : imported.outside) {
      to.add_outside(path);
    }
  } else if (node.kind() != ItemKind::extern_crate) {
    add_item(binding);
  } else if (node.item->path.front() == "self") {
    add_item(root_node);
  } else if ((namespaces & type_namespace) != 0) {
    keep_first(to.foreign, node.as_cause(Reason::other_crate));
    to.add_outside(root_of_crate(node.item->path.front(), spec_));
  }
}

std::optional<Cause> Names::supplier_of(std::string_view name, const SuppliedNames& names) const {
  const auto found = names.find(name);
  if (found == names.end()) {
    return std::nullopt;
  }
  const Node& node = nodes_[found->second];
  Cause cause =
      node.as_cause(node.kind() == ItemKind::macro_call ? Reason::macro : Reason::other_crate);
  cause.spells_name = true;
  return cause;
}

bool Names::is_inside(NodeId node, NodeId ancestor) const {
  return ancestor <= node && node < nodes_[ancestor].end;
}

} // namespace doclint::rust
