#pragma once

#include "source.h"

#include "doclint/core/sink.h"

namespace doclint::markdown {

/// What becomes of text that another program reads before or instead of Markdown.
enum class Reserved : std::uint8_t {
  code,   ///< it never reaches Markdown: a template tag, the body of `{% highlight %}`
  unsure, ///< it may reach Markdown: a title, a shortcode's body, `\( \)` where no math is set up
};

/// Stands between the parser and its sink, and holds back what it finds in reserved text.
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
  /// Places in the file, in order and apart.
  std::vector<Span> code_;
  std::vector<Span> all_;
};

} // namespace doclint::markdown
