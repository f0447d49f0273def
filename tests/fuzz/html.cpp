#include "doclint/syntax/html/page.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  for (const bool xhtml : {false, true}) {
    std::string converted;
    HtmlPage page;
    const std::string_view text = scan_html_bytes({reinterpret_cast<const char*>(data), size},
                                                  converted, page, {.prose = true, .xhtml = xhtml});
    std::vector<Span> spans;
    for (const auto* list : {&page.anchors, &page.scripts, &page.comments, &page.prose}) {
      spans.insert(spans.end(), list->begin(), list->end());
    }
    for (const HtmlLink& link : page.links) {
      spans.push_back(link_of(link, text).span);
    }
    if (page.unclosed) {
      spans.push_back(link_of_unclosed(page, text).span);
    }
    for (const Span span : spans) {
      if (span.begin > span.end || span.end > text.size()) {
        std::abort();
      }
    }
  }
  return 0;
}
