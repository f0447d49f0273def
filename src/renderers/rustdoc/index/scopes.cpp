#include "scopes.h"

#include "prelude.h"

#include <algorithm>
#include <unordered_set>

namespace doclint::rust {
namespace {

using Words = std::unordered_set<std::string_view>;

class ScopeCollector {
public:
  ScopeCollector(const ModuleTree& tree, const CrateSpec& spec, Build build)
      : nodes_(tree.nodes), spec_(spec), build_(build) {}

  Scopes collect() {
    for (NodeId id = 0; id < nodes_.size(); ++id) {
      declare(id);
    }
    for (const NodeId call : calls_) {
      add_macro_words(call);
    }
    open(scopes_.of_node[root_node], missing_manifest(spec_));
    keep_first(scopes_.unknown_macros, missing_manifest(spec_));
    for (auto& [id, scope] : scopes_.of_node) {
      std::ranges::sort(scope.bindings, {},
                        [](const Binding& b) { return std::pair(b.name, b.node); });
    }
    return std::move(scopes_);
  }

private:
  void open(Scope& scope, const std::optional<Cause>& cause) {
    if (cause && cause->reason == Reason::macro && spec_.adds_no_names(cause->name)) {
      return;
    }
    suspect(scope.opened_by, cause);
    keep_first(scopes_.first_opener, cause);
  }

  /// An unknown derive or attribute macro on the node may add any name to the scope.
  void open_for_attribute_macros(Scope& scope, const Node& node) {
    node.for_each_foreign_macro(build_, [&](const Cause& cause) { open(scope, cause); });
  }

  void declare_scope(NodeId id) {
    const Node& node = nodes_[id];
    Scope& scope = scopes_.of_node[id];
    const bool is_module = node.kind() == ItemKind::module;
    if (is_module && !node.item->is_inline) {
      if (id != root_node && node.body == nullptr && node.is_in(build_)) {
        open(scope, node.as_cause(Reason::unread_text));
      }
    } else if (node.in_macro()) {
      open(scope, nodes_[node.macro_call].as_cause(Reason::macro)); // it may rewrite the body
    }
    if (is_module) {
      open_for_attribute_macros(scope, node);
    }
  }

  void declare(NodeId id) {
    const Node& node = nodes_[id];
    if (node.kind() == ItemKind::module || node.kind() == ItemKind::enumeration) {
      declare_scope(id);
    }
    const Node& parent = nodes_[node.parent];
    if (id == root_node) {
      node.for_each_attribute([&](const LoadedFile&, const Attribute& attribute, CfgValue cfg) {
        const bool holds = build_ == Build::any ? cfg.always : cfg.is_certain && cfg.by_default;
        scopes_.has_std &= attribute.kind != AttributeKind::no_std || !holds;
      });
    } else if (!node.is_in(build_)) {
      return;
    } else if (node.kind() == ItemKind::variant) {
      scopes_.of_node[node.parent].bindings.push_back({node.name(), id, Visibility::everywhere});
    } else if (parent.kind() == ItemKind::module) {
      declare_in_module(id, scopes_.of_node[node.module]);
    } else if (node.kind() == ItemKind::import) {
      scopes_.of_node[node.module].bindings.push_back({node.name(), id, parent.item->visibility});
      if (parent.rewriter(spec_)) {
        scopes_.reexported.try_emplace(node.item->path.back(), node.parent);
      }
    } else if (node.kind() == ItemKind::glob) {
      declare_glob(id, scopes_.of_node[node.module]);
    }
  }

  void declare_glob(NodeId id, Scope& scope) const {
    if (const auto names = names_in_std(nodes_[id].item->path)) {
      for (const std::string_view name : split(*names, ' ')) {
        scope.possible_names.try_emplace(name, id);
      }
    } else {
      scope.globs.push_back(id);
    }
  }

  void declare_in_module(NodeId id, Scope& scope) {
    const Node& node = nodes_[id];
    if (node.kind() == ItemKind::macro_rules) {
      declare_macro(id);
    } else if (namespaces_of(node) != 0) {
      scope.bindings.push_back({node.name(), id, node.item->visibility});
    }
    if (node.kind() == ItemKind::macro_call && !node.calls_wrapper &&
        !spec_.adds_no_names(node.name())) {
      calls_.push_back(id);
    }
    if (node.kind() == ItemKind::include && node.body == nullptr) {
      open(scope, node.as_cause(Reason::unread_text));
      keep_first(scopes_.unknown_reexports, node.as_cause(Reason::unread_text));
    }
    open_for_attribute_macros(scope, node);
    node.for_each_attribute([&](const LoadedFile&, const Attribute& attribute, CfgValue) {
      if (attribute.kind == AttributeKind::proc_macro && !attribute.text.empty()) {
        scope.bindings.push_back({attribute.text, id, Visibility::everywhere});
      } else if (attribute.kind == AttributeKind::macro_use &&
                 node.kind() == ItemKind::extern_crate) {
        import_macros(id, attribute.text);
      }
    });
  }

  void declare_macro(NodeId id) {
    const Node& node = nodes_[id];
    NodeId module = node.module;
    while (module != root_node && nodes_[module].may_have(AttributeKind::macro_use)) {
      module = nodes_[module].module;
    }
    scopes_.macros[node.name()].push_back({id, nodes_[module].end});
    if (node.may_have(AttributeKind::macro_export)) {
      scopes_.of_node[root_node].bindings.push_back({node.name(), id, Visibility::everywhere});
    } else if (node.in_macro()) {
      // The call around it may add `#[macro_export]`.
      scopes_.unseen_macros.try_emplace(node.name(), node.macro_call);
    }
  }

  void import_macros(NodeId extern_crate, std::string_view listed) {
    const Node& node = nodes_[extern_crate];
    const auto macros = listed.empty() ? macros_of_crate(node.item->path.front()) : listed;
    if (!macros) {
      keep_first(scopes_.unknown_macros, node.as_cause(Reason::other_crate));
    }
    for (const std::string_view macro : split(macros.value_or(""), ' ')) {
      scopes_.unseen_macros.try_emplace(macro, extern_crate);
    }
  }

  /// A `macro_rules!` can only define names that stand in its body or its arguments.
  void add_macro_words(NodeId id) {
    const Node& call = nodes_[id];
    Scope& scope = scopes_.of_node[call.module];
    const auto arguments = call.file->source->outline.words_of(*call.item);
    add_words(arguments, id, scope.possible_names);
    Words& expanded = expanded_in_module_[call.module];
    bool defines_macros = false;
    for (std::vector<std::string_view> pending{call.name()}; !pending.empty();) {
      const std::string_view macro = pending.back();
      pending.pop_back();
      if (expanded.insert(macro).second) {
        defines_macros |= expand(macro, id, scope, pending);
      }
    }
    if (defines_macros || macro_definers_.contains(call.name())) {
      macro_definers_.insert(call.name());
      add_words(arguments, id, scopes_.unseen_macros);
    }
    if (reexporters_.contains(call.name()) || !scopes_.macros.contains(call.name())) {
      add_words(arguments, id, scopes_.reexported);
    }
  }

  /// Adds the macros that this one calls to `pending`, and tells whether it defines macros.
  bool expand(std::string_view macro, NodeId call, Scope& scope,
              std::vector<std::string_view>& pending) {
    Cause cause = nodes_[call].as_cause(Reason::macro);
    cause.name = macro; // may be one that the called macro calls in turn
    const auto definitions = scopes_.macros.find(macro);
    if (definitions == scopes_.macros.end()) {
      if (!defines_only_its_arguments(macro)) {
        open(scope, cause);
      }
      return false;
    }
    bool defines_macros = false;
    for (const TextualMacro& definition : definitions->second) {
      const Node& node = nodes_[definition.node];
      const auto body = node.file->source->outline.words_of(*node.item);
      expanded_words_ += 1 + body.size();
      if (expanded_words_ > max_expanded_words) {
        open(scope, cause);
        keep_first(scopes_.unknown_macros, cause);
        break;
      }
      add_words(body, call, scope.possible_names);
      if (std::ranges::count(body, "use", &MacroWord::text) > 0) {
        add_words(body, call, scopes_.reexported);
        reexporters_.insert(nodes_[call].name());
      }
      for (const MacroWord& word : body) {
        if (word.text == "*") {
          keep_first(scopes_.unknown_reexports, cause);
          open(scope, cause);
        }
        if (word.is_called) {
          pending.push_back(word.text);
        }
      }
      if (std::ranges::count(body, "macro_rules", &MacroWord::text) > 0) {
        add_words(body, call, scopes_.unseen_macros);
        defines_macros = true;
      }
    }
    return defines_macros;
  }

  static void add_words(std::span<const MacroWord> words, NodeId call, SuppliedNames& to) {
    for (const MacroWord& word : words) {
      to.try_emplace(word.text, call);
    }
  }

  const std::vector<Node>& nodes_;
  const CrateSpec& spec_;
  Build build_;
  Scopes scopes_;
  std::vector<NodeId> calls_;
  std::unordered_map<NodeId, Words> expanded_in_module_;
  Words macro_definers_;
  Words reexporters_;
  std::size_t expanded_words_ = 0;
};

} // namespace

std::span<const Binding> Scope::named(std::string_view name) const {
  const auto range = std::ranges::equal_range(bindings, name, {}, &Binding::name);
  return {range.begin(), range.end()};
}

Scopes collect_scopes(const ModuleTree& tree, const CrateSpec& spec, Build build) {
  return ScopeCollector(tree, spec, build).collect();
}

std::optional<Cause> missing_manifest(const CrateSpec& spec) {
  return spec.is_loose ? std::optional(Cause{Reason::no_project, {}, &spec.root}) : std::nullopt;
}

Namespaces namespaces_of(const Node& node) {
  switch (node.kind()) {
  case ItemKind::structure:
    return node.item->is_value ? type_namespace | value_namespace : type_namespace;
  case ItemKind::variant:
    return type_namespace | value_namespace;
  case ItemKind::module:
  case ItemKind::enumeration:
  case ItemKind::union_type:
  case ItemKind::trait:
  case ItemKind::type_alias:
  case ItemKind::extern_crate:
    return type_namespace;
  case ItemKind::function:
    return node.may_have(AttributeKind::proc_macro) ? value_namespace | macro_namespace
                                                    : value_namespace;
  case ItemKind::constant:
  case ItemKind::static_item:
  case ItemKind::field:
    return value_namespace;
  case ItemKind::macro_rules:
  case ItemKind::macro:
    return macro_namespace;
  default:
    return 0;
  }
}

} // namespace doclint::rust
