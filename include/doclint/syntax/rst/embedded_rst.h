#pragma once

#include "doclint/syntax/c/comments.h"

namespace doclint {

/// An `@rst … @endrst` or `\verbatim embed:rst … \endverbatim` block, which Breathe hands to
/// Sphinx.
struct EmbeddedRst {
  MappedText text; ///< with its margin and common indentation removed
  Span span;       ///< in the file, commands included
};
std::vector<EmbeddedRst> embedded_rst(const DocComment& comment);

} // namespace doclint
