#pragma once

#include "doclint/syntax/rst/document.h"

namespace doclint::sphinx {

/// Adds the links and ids of some HTML or Markdown to the document, in `host`, that holds it.
void read_embedded(const MappedText& text, Dialect dialect, rst::Document& document,
                   std::uint32_t file, Dialect host);

} // namespace doclint::sphinx
