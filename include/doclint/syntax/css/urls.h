#pragma once

#include "doclint/base/span.h"

#include <string>
#include <vector>

namespace doclint {

struct CssUrl {
  Span span; ///< without its quotes, and with its escapes
  bool is_import = false;
  /// Counts the `@font-face` rules from 1; 0 outside them. A rule's sources are alternatives.
  std::uint32_t font = 0;
  /// In a custom property, so that it starts from wherever that is used.
  bool is_in_variable = false;
};

/// The `url()`s and `@import`s that name a file, which `url(#id)` does not. Spans index `css`.
/// A quote may be written as an entity, as it is in a `style` attribute.
std::vector<CssUrl> css_urls(std::string_view css);

std::string decode_css_escapes(std::string_view written);

} // namespace doclint
