#include "scopes.h"

#include "prelude.h"

#include <algorithm>

namespace doclint::rust {
namespace {

/// Each module gets the words of every macro that it calls, which could be quadratic.
constexpr std::size_t max_expanded_words = 1'000'000;

class ScopeCollector {
public:
  explicit ScopeCollector(const ModuleTree& tree) : nodes_(tree.nodes) {}

  Scopes collect(const CrateSpec& spec) {
    for (NodeId id = 0; id < nodes_.size(); ++id) {
      declare(id);
    }
    for (const NodeId call : calls_) {
      add_macro_words(nodes_[call]);
    }
    scopes_.of_node[root_node].is_open |= spec.is_loose;
    scopes_.imports_unknown_macros |= spec.is_loose;
    for (auto& [id, scope] : scopes_.of_node) {
      std::ranges::sort(scope.bindings, {},
                        [](const Binding& b) { return std::pair(b.name, b.node); });
      scopes_.has_open_scope |= scope.is_open;
    }
    return std::move(scopes_);
  }

private:
  void declare(NodeId id) {
    const Node& node = nodes_[id];
    if (node.kind() == ItemKind::module) {
      const bool is_unread = id != root_node && !node.item->is_inline && node.body == nullptr;
      const bool may_be_rewritten = node.item->is_inline && node.in_macro;
      scopes_.of_node[id].is_open =
          is_unread || may_be_rewritten || node.may_have(AttributeKind::foreign_macro);
    } else if (node.kind() == ItemKind::enumeration) {
      scopes_.of_node[id].is_open = node.in_macro;
    }
    const Node& parent = nodes_[node.parent];
    if (id == root_node) {
      node.for_each_attribute([&](const SourceFile&, const Attribute& attribute, Holds holds) {
        scopes_.has_std &= attribute.kind != AttributeKind::no_std || !holds.always;
      });
    } else if (node.presence == Presence::never) {
      return;
    } else if (node.kind() == ItemKind::variant) {
      scopes_.of_node[node.parent].bindings.push_back({node.name(), id, Visibility::everywhere});
    } else if (parent.kind() == ItemKind::module) {
      declare_in_module(id, scopes_.of_node[node.module]);
    } else if (node.kind() == ItemKind::import) {
      scopes_.of_node[node.module].bindings.push_back({node.name(), id, parent.item->visibility});
    } else if (node.kind() == ItemKind::glob) {
      declare_glob(id, scopes_.of_node[node.module]);
    }
  }

  void declare_glob(NodeId id, Scope& scope) const {
    if (const auto names = names_in_std(nodes_[id].item->path)) {
      std::ranges::copy(split(*names, ' '),
                        std::inserter(scope.possible_names, scope.possible_names.end()));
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
    if (node.kind() == ItemKind::macro_call) {
      calls_.push_back(id);
    }
    scope.is_open |= node.kind() == ItemKind::include && node.body == nullptr;
    node.for_each_attribute([&](const SourceFile&, const Attribute& attribute, Holds holds) {
      if (attribute.kind == AttributeKind::foreign_macro) {
        scope.is_open |= holds.ever;
      } else if (attribute.kind == AttributeKind::proc_macro && !attribute.text.empty()) {
        scope.bindings.push_back({attribute.text, id, Visibility::everywhere});
      } else if (attribute.kind == AttributeKind::macro_use &&
                 node.kind() == ItemKind::extern_crate) {
        import_macros(node.item->path.front(), attribute.text);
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
    } else if (node.in_macro) {
      scopes_.unseen_macros.insert(node.name()); // the call around it may add `#[macro_export]`
    }
  }

  void import_macros(std::string_view crate, std::string_view listed) {
    const auto macros = listed.empty() ? macros_of_crate(crate) : listed;
    scopes_.imports_unknown_macros |= !macros;
    for (const std::string_view macro : split(macros.value_or(""), ' ')) {
      scopes_.unseen_macros.insert(macro);
    }
  }

  /// A `macro_rules!` can only define names that stand in its body or its arguments.
  void add_macro_words(const Node& call) {
    Scope& scope = scopes_.of_node[call.module];
    const auto arguments = call.file->source->outline.words_of(*call.item);
    add_words(arguments, scope.possible_names);
    Words& expanded = expanded_in_module_[call.module];
    bool defines_macros = false;
    for (std::vector<std::string_view> pending{call.name()}; !pending.empty();) {
      const std::string_view macro = pending.back();
      pending.pop_back();
      if (expanded.insert(macro).second) {
        defines_macros |= expand(macro, scope, pending);
      }
    }
    if (defines_macros || macro_definers_.contains(call.name())) {
      macro_definers_.insert(call.name());
      add_words(arguments, scopes_.unseen_macros);
    }
  }

  /// Adds the macros that this one calls to `pending`, and tells whether it defines macros.
  bool expand(std::string_view macro, Scope& scope, std::vector<std::string_view>& pending) {
    const auto definitions = scopes_.macros.find(macro);
    if (definitions == scopes_.macros.end()) {
      scope.is_open |= !defines_only_its_arguments(macro);
      return false;
    }
    bool defines_macros = false;
    for (const TextualMacro& definition : definitions->second) {
      const Node& node = nodes_[definition.node];
      const auto body = node.file->source->outline.words_of(*node.item);
      expanded_words_ += 1 + body.size();
      if (expanded_words_ > max_expanded_words) {
        scope.is_open = scopes_.imports_unknown_macros = true;
        break;
      }
      add_words(body, scope.possible_names);
      for (const MacroWord& word : body) {
        scope.is_open |= word.text == "*";
        if (word.is_called) {
          pending.push_back(word.text);
        }
      }
      if (std::ranges::count(body, "macro_rules", &MacroWord::text) > 0) {
        add_words(body, scopes_.unseen_macros);
        defines_macros = true;
      }
    }
    return defines_macros;
  }

  static void add_words(std::span<const MacroWord> words, Words& to) {
    for (const MacroWord& word : words) {
      to.insert(word.text);
    }
  }

  const std::vector<Node>& nodes_;
  Scopes scopes_;
  std::vector<NodeId> calls_;
  std::unordered_map<NodeId, Words> expanded_in_module_;
  Words macro_definers_;
  std::size_t expanded_words_ = 0;
};

} // namespace

std::span<const Binding> Scope::named(std::string_view name) const {
  const auto range = std::ranges::equal_range(bindings, name, {}, &Binding::name);
  return {range.begin(), range.end()};
}

Scopes collect_scopes(const ModuleTree& tree, const CrateSpec& spec) {
  return ScopeCollector(tree).collect(spec);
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
