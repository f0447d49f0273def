#include "inlines.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Pairs dollar signs as GitHub does, so that "$5 or $6" is no formula.
class FormulaFinder {
public:
  explicit FormulaFinder(std::string_view text) : text_(text) {}

  void read(Span piece) {
    const std::string_view bounded = text_.substr(0, piece.end);
    for (std::size_t at = bounded.find('$', piece.begin); at != npos; at = bounded.find('$', at)) {
      const std::size_t end = std::min(bounded.find_first_not_of('$', at), bounded.size());
      read_dollars({at, end});
      at = end;
    }
  }

  const std::vector<Span>& formulas() const { return formulas_; }

private:
  void read_dollars(Span dollars) {
    const char before = char_at(text_, std::size_t{dollars.begin} - 1);
    const char after = char_at(text_, dollars.end);
    const bool is_display = dollars.size() == 2;
    if (opener_.size() == dollars.size() &&
        (is_display || (!is_space(before) && !is_alnum(after)))) {
      formulas_.emplace_back(opener_.begin, dollars.end);
      opener_ = {};
    } else if (opener_.size() != 2 && (is_display || (!is_alnum(before) && !is_space(after)))) {
      opener_ = dollars;
    }
  }

  std::string_view text_;
  Span opener_;
  std::vector<Span> formulas_;
};

std::vector<Piece> cut_at_formulas(Pieces pieces, const std::vector<Span>& formulas) {
  std::vector<Piece> cut;
  auto formula = formulas.begin();
  bool inside = false;
  for (Piece piece : pieces) {
    while (piece.kind == PieceKind::text && formula != formulas.end()) {
      const std::uint32_t edge = inside ? formula->end : formula->begin;
      if (edge > piece.span.end) {
        break;
      }
      Piece& head = cut.emplace_back(piece);
      head.span.end = piece.span.begin = std::max(edge, piece.span.begin);
      head.is_literal = head.is_literal || inside;
      formula += inside ? 1 : 0;
      inside = !inside;
    }
    piece.is_literal = piece.is_literal || inside;
    cut.push_back(piece);
  }
  return cut;
}

/// Follows how many elements of some kinds are open.
void count_elements(std::string_view html, std::string_view names, std::size_t& open) {
  for (std::size_t at = html.find('<'); at != npos; at = html.find('<', at + 1)) {
    const bool closes = char_at(html, at + 1) == '/';
    const std::size_t begin = at + (closes ? 2 : 1);
    std::size_t end = begin;
    while (is_alnum(char_at(html, end))) {
      ++end;
    }
    if (end > begin && is_one_of(ascii_lower(html.substr(begin, end - begin)), names)) {
      open = closes ? open - std::min<std::size_t>(open, 1) : open + 1;
    }
  }
}

} // namespace

void mark_literals(const Source& source, std::vector<Piece>& pieces) {
  FormulaFinder finder(source.masked());
  for (const Piece& piece : pieces) {
    if (piece.kind == PieceKind::text && !piece.is_literal) {
      finder.read(piece.span);
    }
  }
  if (!finder.formulas().empty()) {
    pieces = cut_at_formulas(pieces, finder.formulas());
  }
  std::size_t anchors = 0;
  std::size_t code = 0;
  for (Piece& piece : pieces) {
    if (piece.kind == PieceKind::html) {
      count_elements(piece.span.in(source.written()), "a", anchors);
      count_elements(piece.span.in(source.written()), "code kbd pre samp tt var", code);
    } else if (piece.kind == PieceKind::text) {
      piece.in_link = piece.in_link || anchors > 0;
      piece.is_literal = piece.is_literal || code > 0;
    }
  }
}

Span text_extent(Pieces pieces) {
  Span extent;
  for (const Piece& piece : pieces) {
    if ((piece.kind == PieceKind::text || piece.kind == PieceKind::code) && !piece.span.empty()) {
      extent = {extent.empty() ? piece.span.begin : extent.begin, piece.span.end};
    }
  }
  return extent;
}

} // namespace doclint::markdown
