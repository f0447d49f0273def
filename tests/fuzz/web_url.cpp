#include "doclint/net/web_url.h"

#include <cstdlib>

/// The guard judges a parsed URL and libcurl gets its text, so that text must mean the same.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using doclint::net::WebUrl;
  static const WebUrl base = *WebUrl::parse("https://a.test/b/c?d");
  if (const auto url = base.follow({reinterpret_cast<const char*>(data), size})) {
    const auto again = WebUrl::parse(url->text());
    if (!again || again->text() != url->text() || again->host != url->host) {
      std::abort();
    }
  }
  return 0;
}
