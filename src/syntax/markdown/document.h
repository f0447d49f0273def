#pragma once

#include "definitions.h"
#include "heading_ids.h"
#include "inlines.h"
#include "reserved_scanner.h"

#include "doclint/syntax/markdown/page.h"

namespace doclint::markdown {

/// Turns the blocks of one document into links and anchors.
class Document {
public:
  Document(const Source& source, Sink& sink) : source_(source), sink_(sink), ids_(source, sink) {}

  /// A paragraph, heading or table cell. Only a heading has a level above 0.
  void add_inlines(std::vector<Piece>& pieces, unsigned heading_level);
  /// An HTML block, as `html` and `line_break` pieces.
  void add_html(Pieces pieces);
  /// Text between two blocks.
  void add_gap(Span gap) { find_definitions(source_.masked(), gap, definitions_); }
  /// Reports what depends on the whole document: definitions, and labels that have none.
  void finish();
  MarkdownOutline outline() const;

private:
  void embed_html(Pieces pieces);
  void add_inline_html(Pieces pieces);
  void add_site_syntax(Pieces pieces, bool is_heading);
  StringSet defined_labels() const;
  void report_definition(const Definition& definition);

  const Source& source_;
  Sink& sink_;
  HeadingIds ids_;
  /// Every link reaches `sink_` through this.
  ReservedText reserved_{source_, sink_};
  ReservedScanner reserved_scanner_{source_, reserved_};
  std::vector<Definition> definitions_;
  std::vector<Span> used_destinations_;
  std::vector<Link> labels_;
  std::vector<Insertion> insertions_;
};

/// Runs md4c over `source`. False if it ran out of memory.
bool read_blocks(const Source& source, Document& document);

} // namespace doclint::markdown
