#pragma once

#include "index/crate.h"

namespace doclint::rust {

/// A link with the file that its spans index.
struct PlacedLink {
  const SourceFile* file;
  Link link;
  /// It stands in a formula or in docs that a macro copies, whose reader would show an edit.
  bool has_other_reader = false;
};

/// One item's docs as rustdoc reads them in one build. They may come from several files.
class JoinedDocs {
public:
  /// Takes the parts for which the member `applies` is true.
  JoinedDocs(const ItemDocs& docs, bool DocPart::* applies);

  std::vector<PlacedLink> links() const;
  /// Whether a macro supplies some of the text, which may then hold anything.
  bool has_gaps() const { return has_gaps_; }
  /// Whether a line starts like the definition of `label`. Only a label that Markdown left
  /// undefined is asked for, so that definition is out of place.
  bool has_misplaced_definition(std::string_view label) const;

private:
  std::size_t offset_of(const SourceFile& file);
  PlacedLink place(Link link) const;

  /// Positions run through these files as if they stood end to end.
  std::vector<std::pair<std::size_t, const SourceFile*>> files_;
  MappedText text_;
  bool has_gaps_ = false;
  mutable std::optional<StringSet> line_labels_;
};

} // namespace doclint::rust
