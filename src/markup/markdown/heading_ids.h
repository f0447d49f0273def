#pragma once

#include "doclint/model/sink.h"
#include "doclint/text/strings.h"

namespace doclint::markdown {

/// Gives the headings of one page their ids, in document order.
class HeadingIds {
public:
  explicit HeadingIds(Sink& sink) : sink_(sink) {}

  /// `text` is what a reader sees of the heading; `place` indexes the file.
  void add_heading(std::string_view text, Span place);
  /// GitHub gives an id to `<h1>` and its like too.
  void add_html(const MappedText& html);

private:
  std::string unique(const std::string& slug);

  Sink& sink_;
  StringMap<std::size_t> repeats_;
};

} // namespace doclint::markdown
