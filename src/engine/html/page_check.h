#pragma once

#include "page_reader.h"

namespace doclint::html {

/// Puts the page that `reader` holds before the rules, with lines, columns and did-you-means.
void check_page(Run& run, PageReader& reader, bool find_duplicates);

} // namespace doclint::html
