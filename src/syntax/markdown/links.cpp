#include "inlines.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

bool is_identifier_byte(char c) { return is_alnum(c) || c == '_'; }

/// The brackets of the link that `pieces` end with, if they read as the subscript of a name.
std::optional<Span> subscript_of(const Source& source, Pieces pieces) {
  if (pieces.size() < 3 || pieces[pieces.size() - 3].kind != PieceKind::link_open ||
      pieces[pieces.size() - 2].kind != PieceKind::text) {
    return std::nullopt;
  }
  const std::string_view text = source.masked();
  const Span index = pieces[pieces.size() - 2].span;
  const char before = char_at(text, std::size_t{index.begin} - 2);
  if (!is_alnum(before) || text[index.begin - 1] != '[' || text[index.end] != ']' ||
      !std::ranges::all_of(index.in(text), is_identifier_byte)) {
    return std::nullopt;
  }
  return Span(index.begin - 1, index.end + 1);
}

bool is_short_index(std::string_view index) { return index.size() == 1 || all_digits(index); }

/// `a[0][1]`, where `[1]` happens to be defined.
void report_captured_subscript(const Source& source, Span brackets, Sink& sink) {
  const Span index(brackets.begin + 1, brackets.end - 1);
  const std::string_view first = index.in(source.written());
  const std::string_view rest = source.written().substr(brackets.end, 8);
  const std::string_view second = rest.substr(0, rest.find(']'));
  if (second.starts_with('[') && is_short_index(first) && is_short_index(second.substr(1)) &&
      first != second.substr(1)) {
    const std::string_view label = second.substr(1);
    sink.refer(source.link(LinkKind::accidental_link, std::string(label),
                           span_within(source.written(), label)));
  }
}

/// Where a destination is not inline, it stands in a definition and follows a colon.
bool is_inline_destination(std::string_view text, Span destination) {
  const std::size_t before = text.substr(0, destination.begin).find_last_not_of("<> \t\n");
  return char_at(text, before) == '(';
}

/// `pieces` end with the link's `link_close`.
void report_link(const Source& source, Pieces pieces, Sink& sink, std::vector<Span>& used) {
  const Piece& close = pieces.back();
  const std::string_view written = close.span.in(source.written());
  const Piece& inner = pieces[pieces.size() - 2];
  if (inner.kind == PieceKind::text && inner.span == close.span) {
    Link link = source.link(LinkKind::link, std::string(written), close.span);
    link.form = LinkForm::autolink;
    sink.refer(std::move(link));
    return;
  }
  const std::optional<Span> subscript = subscript_of(source, pieces);
  if (!is_inline_destination(source.masked(), close.span)) {
    used.push_back(close.span);
    if (subscript && source.dialect() != Dialect::rustdoc) {
      report_captured_subscript(source, *subscript, sink);
    }
    return;
  }
  const LinkKind kind = close.in_image ? LinkKind::resource : LinkKind::link;
  Link link = source.link(kind, unescape(written), close.span);
  link.form = LinkForm::inline_link;
  if (close.in_image) {
    link.role = "image";
  } else if (subscript) {
    link.is_subscript = true;
    // A word in the brackets may be the text of a link that lacks the space before it.
    if (is_short_index(subscript->in(source.written()).substr(1, subscript->size() - 2))) {
      source.allow_edit(link, *subscript);
    }
  }
  sink.refer(std::move(link));
}

} // namespace

void scan_links(const Source& source, Pieces pieces, Sink& sink, std::vector<Span>& used) {
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    if (piece.kind == PieceKind::link_close && !piece.span.empty() && !piece.is_literal) {
      report_link(source, pieces.first(i + 1), sink, used);
    }
  }
}

} // namespace doclint::markdown
