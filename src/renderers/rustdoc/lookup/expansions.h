#pragma once

#include "../index/scopes.h"

#include <unordered_set>

namespace doclint::rust {

/// The identifiers of a macro's arguments, or of its body and the bodies that this one calls.
struct WordSet {
  std::unordered_set<std::string_view> all;
  std::vector<std::string_view> implemented; ///< the traits of its impls and derives
  /// A macro that it calls whose body is not known, so that it may write any word; else empty.
  std::string_view unknown_macro;

  void add(std::span<const MacroWord> words);
};

/// What one macro call may write.
struct Expansion {
  NodeId call;
  const WordSet* body;
  const WordSet* arguments;

  bool has(std::string_view word) const {
    return body->all.contains(word) || arguments->all.contains(word);
  }
};

/// The macro calls of a crate, by the types to which they may give members.
class Expansions {
public:
  Expansions(const ModuleTree& tree, const Scopes& scopes, const CrateSpec& spec);

  /// The calls in a module that may write an impl, and that spell this name or whose macro does.
  std::span<const Expansion> naming(std::string_view type) const;
  /// The calls in the body of an impl or a trait.
  std::span<const Expansion> inside(NodeId owner) const;

private:
  struct Macro {
    WordSet body;
    WordSet all_arguments; ///< of every call together
    bool is_indexed = false;
  };

  void add_call(NodeId id);
  void index_body(Macro& macro, NodeId call);
  bool is_macro_by_name(const MacroWord& word) const;
  Macro& macro_named(std::string_view name);

  const std::vector<Node>& nodes_;
  const Scopes& scopes_;
  const CrateSpec& spec_;
  std::unordered_map<std::string_view, Macro> macros_;
  std::deque<WordSet> arguments_;
  std::unordered_map<std::string_view, std::vector<Expansion>> by_word_;
  std::unordered_map<NodeId, std::vector<Expansion>> by_owner_;
  std::size_t words_read_ = 0;
};

} // namespace doclint::rust
