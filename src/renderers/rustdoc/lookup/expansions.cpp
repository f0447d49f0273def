#include "expansions.h"

#include "../index/prelude.h"

namespace doclint::rust {
namespace {

template <class Map, class Key> std::span<const Expansion> listed_in(const Map& map, Key key) {
  const auto found = map.find(key);
  return found != map.end() ? std::span(found->second) : std::span<const Expansion>();
}

} // namespace

void WordSet::add(std::span<const MacroWord> words) {
  for (const MacroWord& word : words) {
    all.insert(word.text);
    if (word.is_implemented) {
      implemented.push_back(word.text);
    }
  }
}

Expansions::Expansions(const ModuleTree& tree, const Scopes& scopes, const CrateSpec& spec)
    : nodes_(tree.nodes), scopes_(scopes), spec_(spec) {
  for (NodeId id = 0; id < nodes_.size(); ++id) {
    const Node& node = nodes_[id];
    if (node.kind() == ItemKind::macro_call && node.is_in(Build::any) && !node.calls_wrapper &&
        !spec.adds_no_names(node.name())) {
      add_call(id);
    }
  }
}

void Expansions::add_call(NodeId id) {
  const Node& call = nodes_[id];
  Macro& macro = macro_named(call.name());
  const auto words = call.file->source->outline.words_of(*call.item);
  WordSet& arguments = arguments_.emplace_back();
  arguments.add(words);
  const Expansion expansion{id, &macro.body, &arguments};
  if (nodes_[call.parent].kind() != ItemKind::module) {
    by_owner_[call.parent].push_back(expansion);
    return;
  }
  macro.all_arguments.add(words);
  // A macro may call one that it is given by name, as in `for_each_tuple!(impl_system, 16)`.
  for (const MacroWord& word : words) {
    if (is_macro_by_name(word)) {
      index_body(macro_named(word.text), id);
    }
  }
  // The items of such a macro are read as they stand.
  if (keeps_its_items(call.name()) && call.name() != "bitflags") {
    return;
  }
  if (!expansion.has("impl") && !expansion.has("derive") && !expansion.has("struct") &&
      !expansion.has("enum") && macro.body.unknown_macro.empty()) {
    return;
  }
  for (const std::string_view word : arguments.all) {
    by_word_[word].push_back(expansion);
  }
  index_body(macro, id);
}

void Expansions::index_body(Macro& macro, NodeId call) {
  if (!macro.is_indexed) {
    macro.is_indexed = true;
    for (const std::string_view word : macro.body.all) {
      by_word_[word].push_back({call, &macro.body, &macro.all_arguments});
    }
  }
}

bool Expansions::is_macro_by_name(const MacroWord& word) const {
  return !word.has_arguments && scopes_.macros.contains(word.text);
}

Expansions::Macro& Expansions::macro_named(std::string_view name) {
  const auto [entry, is_new] = macros_.try_emplace(name);
  WordSet& body = entry->second.body;
  std::unordered_set<std::string_view> seen{name};
  for (std::vector<std::string_view> pending(is_new ? 1 : 0, name); !pending.empty();) {
    const std::string_view macro = pending.back();
    pending.pop_back();
    const auto definitions = scopes_.macros.find(macro);
    if (definitions == scopes_.macros.end() || words_read_ > max_expanded_words) {
      if (!defines_only_its_arguments(macro) && !spec_.adds_no_names(macro)) {
        body.unknown_macro = macro;
      }
      continue;
    }
    for (const TextualMacro& definition : definitions->second) {
      const Node& node = nodes_[definition.node];
      const auto words = node.file->source->outline.words_of(*node.item);
      words_read_ += 1 + words.size();
      body.add(words);
      for (const MacroWord& word : words) {
        if ((word.is_called || word.is_called_in_impl || is_macro_by_name(word)) &&
            seen.insert(word.text).second) {
          pending.push_back(word.text);
        }
      }
    }
  }
  return entry->second;
}

std::span<const Expansion> Expansions::naming(std::string_view type) const {
  return listed_in(by_word_, type);
}

std::span<const Expansion> Expansions::inside(NodeId owner) const {
  return listed_in(by_owner_, owner);
}

} // namespace doclint::rust
