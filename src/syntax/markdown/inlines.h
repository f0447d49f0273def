#pragma once

#include "source.h"

#include "doclint/core/sink.h"

#include <span>
#include <vector>

namespace doclint::markdown {

enum class PieceKind : std::uint8_t { text, code, html, line_break, link_open, link_close };

/// A stretch of one paragraph, heading or table cell. Spans index the Source.
struct Piece {
  PieceKind kind;
  /// For `link_close`, the destination, wherever it stands.
  Span span{};
  std::uint16_t emphasis = 0; ///< how many levels are around it
  bool in_link = false;
  bool in_image = false;
  /// Inside a formula, an autolink, or an HTML element that holds code.
  bool is_literal = false;
};

using Pieces = std::span<const Piece>;

/// Sets `is_literal`, and `in_link` inside `<a>`, cutting text at the ends of formulas.
/// Rustdoc has no formulas, and does not treat the text of HTML elements apart.
void mark_literals(const Source& source, std::vector<Piece>& pieces);

/// Reports inline links, images and autolinks, and adds where the definitions that were used have
/// their destinations.
void scan_links(const Source& source, Pieces pieces, Sink& sink, std::vector<Span>& used);

/// Reports URLs in prose, and returns the text that their fixes take up, in order.
std::vector<Span> scan_bare_urls(const Source& source, Pieces pieces, Sink& sink);

/// Adds a link for each pair of brackets that would be a link if its label were defined.
void scan_brackets(const Source& source, Pieces pieces, std::span<const Span> urls,
                   std::vector<Link>& labels);

/// Reports reStructuredText's roles and links.
void scan_foreign_links(const Source& source, Pieces pieces, Sink& sink);

/// From the first text or code to the last.
Span text_extent(Pieces pieces);

} // namespace doclint::markdown
