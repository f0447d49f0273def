#include "doclint/syntax/css/urls.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view css(reinterpret_cast<const char*>(data), size);
  for (const doclint::CssUrl& url : doclint::css_urls(css)) {
    if (url.span.empty() || url.span.end > size) {
      std::abort();
    }
    doclint::decode_css_escapes(url.span.in(css));
  }
  return 0;
}
