#include "doclint/base/url.h"

#include "doclint/base/entities.h"
#include "doclint/base/paths.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::string url = clean_url(decode_entities(text));
  const UrlParts parts = split_url(url);
  anchor_part(parts.fragment.value_or(""));
  const std::string path = join_path("/site/page", percent_decode(parts.path));
  const Span bare = find_bare_url(text).value_or(Span{});
  if (percent_decode(percent_encode(text)) != text || bare.begin > bare.end || bare.end > size ||
      join_path("/site/other", relative_path(path, "/site/other")) != path) {
    std::abort();
  }
  return 0;
}
