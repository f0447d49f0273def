#pragma once

#include "doclint/base/span.h"

#include <string>

namespace doclint::trace {

/// The letters and digits that a reader sees of some markup, in lower case and run together.
/// Tags, entities, URLs, roles and commands are left out, so a source and its page give the same.
std::string visible_words(std::string_view markup);

/// The `visible_words` of a link and of what stands next to it.
struct Wording {
  std::string before;
  std::string text{}; ///< empty in a source, where it ends `before` or starts `after`
  std::string after{};
};

/// `url` is an attribute's value in `page`, or a piece of its prose.
Wording wording_on_page(std::string_view page, Span url);
/// `link` is an element of HTML or Doxygen XML, or a piece of prose. Gives only the nearest words,
/// and none from another paragraph, where a generator's own headings may stand.
Wording wording_in_paragraph(std::string_view markup, Span link);
/// Looks no further than `passage`.
Wording wording_in_source(std::string_view source, Span url, Span passage);

/// The name that the C++ or Rust declaration at the start of `code` declares, by its looks.
std::string_view declared_name(std::string_view code);

} // namespace doclint::trace
