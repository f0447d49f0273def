#pragma once

#include "doc_parts.h"

#include "doclint/base/mapped_text.h"
#include "doclint/core/link.h"

#include <map>

namespace doclint::rust {

/// A link with the file that its spans index.
struct PlacedLink {
  const LoadedFile* file;
  Link link;
  bool is_in_formula = false;
  std::optional<Doubt> gap{}; ///< text that was not read may change the link
};

/// One item's docs as rustdoc reads them in one build. They may come from several files.
class JoinedDocs {
public:
  /// Takes the parts for which the member `applies` is true.
  JoinedDocs(std::span<const DocPart> parts, bool DocPart::* applies);

  std::vector<PlacedLink> links() const;
  /// Adds the ids of its headings and of its HTML elements.
  void add_ids_to(StringSet& ids) const;
  /// Set if a macro or an unread file supplies some of the text, which may then hold anything.
  const std::optional<Doubt>& gap() const { return gap_; }
  /// Whether a line starts with `[label]:`. For a label that Markdown left undefined, this means
  /// that its definition lacks the blank line above it.
  bool has_misplaced_definition(std::string_view label) const;

private:
  std::size_t offset_of(const LoadedFile& file);
  std::optional<Doubt> gap_around(Span span) const;
  PlacedLink place(Link link) const;

  /// Positions run through these files as if they stood end to end.
  std::vector<std::pair<std::size_t, const LoadedFile*>> files_;
  MappedText text_;
  std::optional<Doubt> gap_;
  /// The pieces of each `concat!` that holds an unread word: by their start, their end and cause.
  std::map<std::size_t, std::pair<std::size_t, Doubt>> beside_word_;
  mutable std::optional<StringSet> line_labels_;
};

} // namespace doclint::rust
