#pragma once

#include "doclint/base/span.h"

#include <string_view>
#include <vector>

// An island is a stretch of a document that is not in the document's markup language: another
// program reads it, before the renderer or after it.
namespace doclint {

/// The bytes of some ranges, which may overlap.
class SpanSet {
public:
  SpanSet() = default;
  explicit SpanSet(std::vector<Span> spans);

  /// `span` must end after the start of every range in the set.
  void append(Span span);

  bool empty() const { return spans_.empty(); }
  bool covers(Span span) const;
  bool overlaps(Span span) const;

private:
  const Span* first_ending_after(std::uint32_t offset) const;

  std::vector<Span> spans_; ///< sorted and disjoint
};

/// TeX for MathJax or KaTeX: `$…$`, `$$…$$`, `\(…\)`, `\[…\]` and `\begin{x}…\end{x}`.
std::vector<Span> find_formulas(std::string_view text);
/// The same, and the tags of Jinja and Liquid: `{{…}}`, `{%…%}` and `{#…#}`.
std::vector<Span> find_islands(std::string_view text);

} // namespace doclint
