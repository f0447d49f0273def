#pragma once

#include "inlines.h"

#include "doclint/base/strings.h"

#include <array>

namespace doclint::markdown {

/// Gives the headings of one page their ids, in document order.
class HeadingIds {
public:
  HeadingIds(const Source& source, Sink& sink) : source_(source), sink_(sink) {}

  void add_heading(Pieces pieces, unsigned level);
  /// GitHub gives an id to `<h1>` and its like too.
  void add_html(const MappedText& html);

private:
  void add_ids(std::string_view text, Span place);
  void add_id(Generator style, std::string_view text, Span place);

  const Source& source_;
  Sink& sink_;
  /// For each way of making ids, how often an id has been repeated.
  std::array<StringMap<std::size_t>, 4> repeats_;
};

} // namespace doclint::markdown
