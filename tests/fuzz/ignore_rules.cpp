#include "doclint/fs/ignore_rules.h"

#include <cstdint>

/// The first line is a path, and the rest are the patterns.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::string_view path = text.substr(0, text.find('\n'));
  const doclint::IgnoreRules rules(text.substr(path.size()));
  rules.covers(path);
  rules.covers("docs/build/index.html", true);
  return 0;
}
