#pragma once

#include "page_reader.h"

namespace doclint::html {

/// A reference that Sphinx cannot resolve leaves an `xref` element outside any `<a>`. Reports those
/// to labels, documents and terms, and counts the others as unjudged. On a page that Sphinx did not
/// build, it looks only at the links of the head.
void check_sphinx_xrefs(const Context& run, const PageReader& reader);

} // namespace doclint::html
