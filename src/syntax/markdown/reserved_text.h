#pragma once

#include "source.h"

#include "doclint/core/sink.h"
#include "doclint/syntax/prose/islands.h"

namespace doclint::markdown {

/// What becomes of text that another program reads before or instead of Markdown.
enum class Reserved : std::uint8_t {
  code,   ///< it never reaches Markdown: a template tag, the body of `{% highlight %}`
  unsure, ///< it may reach Markdown: a title, a shortcode's body, `\( \)` where no math is set up
};

/// A filter between the parser and its sink, which drops the links that stand in reserved text.
/// From unsure text only links that were plainly meant as links pass, and none with an edit.
class ReservedText final : public Sink {
public:
  ReservedText(const Source& source, Sink& sink) : source_(source), sink_(sink) {}

  /// `span` indexes the Source, and ends after the start of every span that was added before.
  void add(Span span, Reserved kind);
  /// Whether all of `span`, which indexes the Source, is code.
  bool is_code(Span span) const;

  void refer(Link link) override;

private:
  const Source& source_;
  Sink& sink_;
  /// These index the file.
  SpanSet code_;
  SpanSet all_;
};

} // namespace doclint::markdown
