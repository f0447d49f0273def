#pragma once

#include "doclint/base/lazy.h"
#include "doclint/base/name_index.h"
#include "doclint/base/strings.h"
#include "doclint/core/draft.h"
#include "doclint/links/draft_links.h"
#include "doclint/syntax/rst/document.h"

namespace doclint::rst {

/// A name that `:ref:` can use.
struct Label {
  const Definition* definition;
  Caption caption;
  /// Another label of the same document with this name, which makes docutils drop both.
  const Definition* twin = nullptr;
};

/// The names that docutils resolves within one document: targets, footnotes, citations and
/// substitutions. The document must outlive this object, which any thread may use.
class Targets {
public:
  explicit Targets(const Document& document);

  /// `reference` is one of the document's own. Lookups that need a project are unknown.
  Draft resolve(const Reference& reference) const;
  /// Whether a `name_` or `|name|` spliced into the document would find a definition.
  bool defines(const Reference& reference) const;
  /// `name` is normalized.
  std::optional<Label> label(std::string_view name) const;
  /// The level of the outermost section whose title, markup included, has this normalized name.
  std::optional<std::uint32_t> title_level(std::string_view name) const;
  /// Citations keep their case.
  bool has_citation(std::string_view written) const;
  /// The URLs of the named targets that some reference leads to.
  StringSet used_urls() const;

private:
  struct Target {
    const Definition* first;
    const Definition* rival = nullptr; ///< of the same rank, and leading elsewhere
  };
  void add_target(const Definition& definition);
  void pair_unnamed_references();
  const Target* find(std::string_view name) const;
  /// What a chain of aliases ends at; null if that is nothing, or the chain is a loop.
  const Definition* end_of_aliases(const Definition& start) const;
  Draft resolve_target(const Reference& reference) const;
  Draft resolve_footnote(const Reference& reference) const;
  Draft resolve_substitution(const Reference& reference) const;

  const Document& document_;
  std::unordered_map<std::string_view, Target> targets_;
  StringSet substitutions_; ///< in lower case
  /// The highest number that the automatically numbered footnotes can reach.
  std::size_t last_automatic_number_ = 0;
  std::unordered_map<const Reference*, std::string> unpaired_;
  Lazy<StringMap<std::uint32_t>> title_levels_;
  LazyNameIndex near_targets_;
  LazyNameIndex near_substitutions_;
};

} // namespace doclint::rst
