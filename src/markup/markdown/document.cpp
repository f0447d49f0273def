#include "document.h"

#include "doclint/markup/markdown.h"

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

/// Most doc comments hold nothing that could be a link.
bool may_hold_links(std::string_view text) {
  return contains(text, '[') || contains(text, "://") || contains(text, ":`") ||
         (contains(text, '<') && (contains(text, "href") || contains(text, "src") ||
                                  contains(text, "<!--") || contains(text, "`_")));
}

} // namespace

void Document::add_inlines(std::vector<Piece>& pieces, bool is_heading) {
  if (source_.dialect() != Dialect::rustdoc) {
    mark_literals(source_, pieces);
    if (is_heading) {
      add_heading(pieces);
    }
  }
  scan_links(source_, pieces, sink_, used_destinations_);
  scan_brackets(source_, pieces, scan_bare_urls(source_, pieces, sink_), labels_);
  scan_foreign_links(source_, pieces, sink_);
  add_inline_html(pieces);
}

void Document::add_heading(Pieces pieces) {
  const auto first = std::ranges::find_if(pieces, [](const Piece& piece) {
    return piece.kind == PieceKind::text || piece.kind == PieceKind::code;
  });
  const Span place = first != pieces.end() ? source_.mapped().to_file(first->span) : Span();
  ids_.add_heading(rendered_text(source_, pieces), place);
}

void Document::add_inline_html(Pieces pieces) {
  auto begin = std::ranges::find_if(pieces, is_html);
  while (begin != pieces.end()) {
    const auto end = std::find_if(begin, pieces.end(), [](const Piece& piece) {
      return !is_html(piece) && piece.kind != PieceKind::line_break;
    });
    if (!begin->is_literal) {
      add_html({begin, end});
    }
    begin = std::find_if(end, pieces.end(), is_html);
  }
}

void Document::add_html(Pieces pieces) {
  const MappedText& text = source_.mapped();
  MappedText lines;
  std::size_t end = 0;
  for (const Piece& piece : pieces) {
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
    Mention link = source_.mention(MentionKind::link, unescape(written), definition.destination);
    link.form = LinkForm::definition;
    link.role = is_used ? "" : "unused";
    sink_.refer(std::move(link));
  }
}

void Document::finish() {
  std::ranges::sort(used_destinations_);
  StringSet defined;
  for (const Definition& definition : definitions_) {
    report_definition(definition);
    if (!labels_.empty()) {
      defined.insert(label_key(definition.label.in(source_.written())));
    }
  }
  // A defined label is left as text where other brackets follow it.
  for (Mention& label : labels_) {
    if (defined.empty() || !defined.contains(label_key(label.target))) {
      sink_.refer(std::move(label));
    }
  }
}

} // namespace doclint::markdown

void doclint::parse_markdown(const MappedText& markdown, Dialect dialect, Sink& sink) {
  if (dialect == Dialect::rustdoc && !markdown::may_hold_links(markdown.text())) {
    return;
  }
  const markdown::Source source(markdown, dialect);
  markdown::Document document(source, sink);
  if (!markdown::read_blocks(source, document)) {
    Mention failure = source.mention(MentionKind::unreadable, {}, {});
    failure.advice = "the Markdown parser ran out of memory";
    sink.refer(std::move(failure));
    return;
  }
  document.finish();
}
