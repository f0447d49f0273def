#include "doclint/syntax/markdown/mdx.h"

#include "span_check.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  if (split_mdx(text).markdown.size() != size) {
    std::abort();
  }
  SpanCheck sink(text);
  for (const Insertion& insertion :
       parse_mdx_page(text, {Generator::docusaurus}, sink).insertions) {
    sink.comment(insertion.span);
  }
  return 0;
}
