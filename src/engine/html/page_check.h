#pragma once

#include "page_reader.h"

namespace doclint::html {

/// Whether it is what Doxygen makes of a `\link` that names nothing.
inline bool is_lost_link(const HtmlLink& link, std::string_view text) {
  return link.url.empty() &&
         text.substr(link.tag_name.begin).starts_with(R"(a class="el" href="")");
}

/// Puts the page that `reader` holds before the rules, with lines, columns and did-you-means.
void check_page(Run& run, PageReader& reader, bool find_duplicates);

} // namespace doclint::html
