#pragma once

#include "doclint/base/lazy.h"
#include "doclint/base/name_index.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/rst/document.h"

namespace doclint::rst {

/// A name that `:ref:` can use.
struct Label {
  const Definition* definition;
  Caption caption;
  /// Another label of the same document with this name, which makes docutils drop both.
  const Definition* twin = nullptr;
};

class Targets;

/// Definitions that many documents have in common, and that are held once for all of them.
struct SharedTargets {
  const Targets* targets;
  std::size_t position; ///< how many of the document's own definitions come before them
};

/// The names that docutils resolves within one document: targets, footnotes, citations and
/// substitutions. The document must outlive this object, which any thread may use.
class Targets {
public:
  explicit Targets(const Document& document, std::vector<SharedTargets> shared = {});

  /// `link` is one of the document's own. Only its `lookup`s that need no project make sense.
  Resolution resolve(const DocumentLink& link) const;
  /// Whether a `name_` or `|name|` spliced into the document would find a definition.
  bool defines(const DocumentLink& link) const;
  /// `name` is normalized.
  std::optional<Label> label(std::string_view name) const;
  /// The level of the outermost section whose title, markup included, has this normalized name.
  std::optional<std::uint32_t> title_level(std::string_view name) const;
  /// Citations keep their case.
  bool has_citation(std::string_view written) const;
  /// The URLs of the named targets that some link leads to.
  StringSet used_urls() const;

private:
  struct Target {
    const Definition* first = nullptr;
    const Definition* rival = nullptr;  ///< of the same rank, and leading elsewhere
    const Document* document = nullptr; ///< that holds `first`
    std::size_t shared_seen = 0;        ///< how many of `shared_` it takes into account

    void add(const Definition& definition, const Document& holder);
  };
  /// Adds the shared definitions of `name` that come before the own definition at `position`.
  void add_shared(Target& target, std::string_view name, std::size_t position) const;
  /// The file that defines a substitution, whose name is in lower case.
  std::optional<std::string> file_of_substitution(std::string_view name) const;
  void pair_unnamed_links();
  std::optional<Target> find(std::string_view name) const;
  /// What a chain of aliases ends at; null if the chain is a loop.
  const Definition* end_of_aliases(const Definition& start) const;
  Resolution resolve_target(const DocumentLink& link) const;
  Resolution resolve_footnote(const DocumentLink& link) const;
  Resolution resolve_substitution(const DocumentLink& link) const;

  const Document& document_;
  std::vector<SharedTargets> shared_;
  std::unordered_map<std::string_view, Target> targets_;
  StringMap<std::uint32_t> substitutions_; ///< from the name in lower case to its file
  /// The highest number that the automatically numbered footnotes can reach.
  std::size_t last_automatic_number_ = 0;
  std::unordered_map<const DocumentLink*, Resolution> unnamed_;
  Lazy<StringMap<std::uint32_t>> title_levels_;
  LazyNameIndex near_targets_;
  LazyNameIndex near_substitutions_;
};

} // namespace doclint::rst
