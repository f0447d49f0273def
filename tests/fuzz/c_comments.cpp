#include "doclint/syntax/rst/embedded_rst.h"

#include "doclint/syntax/rst/rst.h"
#include "span_check.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  SpanCheck sink(text);
  for (const Span span : c_comment_spans(text)) {
    sink.comment(span);
  }
  for (const DocComment& comment : c_doc_comments(text)) {
    sink.comment(comment.span);
    for (const EmbeddedRst& block : embedded_rst(comment)) {
      sink.comment(block.span);
      parse_rst(block.text, sink);
    }
  }
  return 0;
}
