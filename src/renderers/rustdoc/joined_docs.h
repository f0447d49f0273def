#pragma once

#include "lookup/crate.h"

namespace doclint::rust {

/// A link with the file that its spans index.
struct PlacedLink {
  const LoadedFile* file;
  Link link;
  /// It stands in a formula, or in docs that a macro copies, as into a `--help` text. A backslash
  /// that a fix adds would show there.
  bool has_other_reader = false;
};

/// One item's docs as rustdoc reads them in one build. They may come from several files.
class JoinedDocs {
public:
  /// Takes the parts for which the member `applies` is true.
  JoinedDocs(const ItemDocs& docs, bool DocPart::* applies);

  std::vector<PlacedLink> links() const;
  /// Set if a macro or an unread file supplies some of the text, which may then hold anything.
  const std::optional<Doubt>& gap() const { return gap_; }
  /// Whether a line starts with `[label]:`. For a label that Markdown left undefined, this means
  /// that its definition lacks the blank line above it.
  bool has_misplaced_definition(std::string_view label) const;

private:
  std::size_t offset_of(const LoadedFile& file);
  PlacedLink place(Link link) const;

  /// Positions run through these files as if they stood end to end.
  std::vector<std::pair<std::size_t, const LoadedFile*>> files_;
  MappedText text_;
  std::optional<Doubt> gap_;
  mutable std::optional<StringSet> line_labels_;
};

} // namespace doclint::rust
