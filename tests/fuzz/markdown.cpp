#include "doclint/markup/markdown.h"

#include "doclint/markup/markdown_page.h"

#include <cstdlib>

namespace {

using namespace doclint;

class SpanCheck : public Sink {
public:
  explicit SpanCheck(std::string_view text) : text_(0, text.size()) {}

  void refer(Mention mention) override {
    for (const Span span : {mention.span, mention.whole, mention.companion}) {
      check(span);
    }
  }
  void define(std::string_view /*anchor*/, Span span) override { check(span); }
  void embed(const MappedText& html, Dialect /*dialect*/) override {
    check(html.to_file(0, html.size()));
  }
  void comment(Span span) override { check(span); }

private:
  void check(Span span) const {
    if (span.begin > span.end || !text_.contains(span)) {
      std::abort();
    }
  }

  Span text_;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  SpanCheck sink(text);
  parse_markdown(MappedText::view(text), Dialect::rustdoc, sink);
  for (const Generator generator : {Generator::github, Generator::mdbook, Generator::mkdocs}) {
    parse_markdown_page(text, {generator, generator == Generator::mkdocs}, sink);
  }
  return 0;
}
