#include "document.h"

#include "near_links.h"
#include "rustdoc_heading.h"
#include "site_syntax.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

bool is_html(const Piece& piece) { return piece.kind == PieceKind::html; }

/// Reports the comments of `html`, and returns the rest.
MappedText without_comments(const MappedText& html, Sink& sink) {
  const std::string_view text = html.text();
  MappedText rest;
  std::size_t copied = 0;
  for (std::size_t open = text.find("<!--"); open != npos; open = text.find("<!--", copied)) {
    rest.append(html, copied, open);
    copied = std::min(text.find("-->", open + 2), text.size() - 3) + 3;
    sink.comment(html.to_file(open, copied));
  }
  rest.append(html, copied, text.size());
  return rest;
}

} // namespace

void Document::add_inlines(std::vector<Piece>& pieces, unsigned heading_level) {
  const bool is_heading = heading_level > 0;
  if (source_.dialect() != Dialect::rustdoc) {
    reserved_scanner_.scan(pieces);
    mark_literals(source_, pieces);
    if (is_heading) {
      ids_.add_heading(pieces, heading_level);
    }
    add_site_syntax(pieces, is_heading);
  } else if (is_heading) {
    sink_.define(rustdoc_heading_id(source_, pieces),
                 source_.mapped().to_file(text_extent(pieces)));
  }
  if (source_.dialect() == Dialect::markdown) {
    scan_near_links(source_, pieces, reserved_);
  }
  scan_links(source_, pieces, reserved_, used_destinations_);
  scan_brackets(source_, pieces, scan_bare_urls(source_, pieces, reserved_), labels_);
  scan_foreign_links(source_, pieces, reserved_);
  add_inline_html(pieces);
}

void Document::add_site_syntax(Pieces pieces, bool is_heading) {
  if (source_.flavor().is_site()) {
    define_explicit_ids(source_, pieces, sink_);
  }
  if (source_.dialect() == Dialect::markdown) {
    find_insertions(source_, pieces, is_heading, insertions_);
  }
}

void Document::add_inline_html(Pieces pieces) {
  auto begin = std::ranges::find_if(pieces, is_html);
  while (begin != pieces.end()) {
    const auto end = std::find_if(begin, pieces.end(), [](const Piece& piece) {
      return !is_html(piece) && piece.kind != PieceKind::line_break;
    });
    if (!begin->is_literal) {
      embed_html({begin, end});
    }
    begin = std::find_if(end, pieces.end(), is_html);
  }
}

void Document::add_html(Pieces pieces) {
  if (source_.dialect() != Dialect::rustdoc) {
    reserved_scanner_.scan(pieces);
  }
  embed_html(pieces);
}

void Document::embed_html(Pieces pieces) {
  add_site_syntax(pieces, false);
  const MappedText& text = source_.mapped();
  MappedText lines;
  std::size_t end = 0;
  for (const Piece& piece : pieces) {
    if (is_html(piece) && reserved_.is_code(piece.span)) {
      continue;
    }
    if (is_html(piece)) {
      lines.append(text, piece.span.begin, piece.span.end);
      end = piece.span.end;
    } else {
      lines.append_decoded("\n", text.to_file(end, end));
    }
  }
  const MappedText html = without_comments(lines, sink_);
  if (contains(html.text(), '<')) {
    if (source_.dialect() == Dialect::markdown) {
      ids_.add_html(html);
      scan_links_in_html(source_, html, reserved_);
    }
    sink_.embed(html, Dialect::html);
  }
}

void Document::report_definition(const Definition& definition) {
  const std::string_view written = definition.destination.in(source_.written());
  const bool is_used = std::ranges::binary_search(used_destinations_, definition.destination);
  if (!is_used && (written.empty() || written == "#")) {
    sink_.comment(source_.mapped().to_file(definition.whole)); // [//]: # (a comment)
  } else if (!written.empty()) {
    Link link = source_.link(LinkKind::link, unescape(written), definition.destination);
    link.form = LinkForm::definition;
    link.is_unused = !is_used;
    reserved_.refer(std::move(link));
  }
}

StringSet Document::defined_labels() const {
  StringSet defined;
  for (const Definition& definition : definitions_) {
    defined.insert(label_key(definition.label.in(source_.written())));
  }
  for (const Span footnote : source_.footnotes()) {
    defined.insert(label_key(footnote.in(source_.written())));
  }
  // Python-Markdown and kramdown accept definitions in places where CommonMark does not.
  for (const Link& label : labels_) {
    if (source_.flavor().is_site() && label.role == "definition") {
      defined.insert(label_key(label.target));
    }
  }
  return defined;
}

void Document::finish() {
  std::ranges::sort(used_destinations_);
  for (const Definition& definition : definitions_) {
    report_definition(definition);
  }
  // md4c also leaves a defined label as text, where other brackets follow it.
  const StringSet defined = labels_.empty() ? StringSet() : defined_labels();
  for (Link& label : labels_) {
    if (defined.empty() || !defined.contains(label_key(label.target))) {
      reserved_.refer(std::move(label));
    }
  }
}

MarkdownOutline Document::outline() const {
  MarkdownOutline outline{.insertions = insertions_,
                          .has_generator_syntax = reserved_scanner_.saw_generator_syntax()};
  for (const Definition& definition : definitions_) {
    outline.labels.push_back(one_line_label(definition.label.in(source_.written())));
  }
  return outline;
}

} // namespace doclint::markdown
