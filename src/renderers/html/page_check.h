#pragma once

#include "page_reader.h"

namespace doclint::html {

/// Whether it is what Doxygen makes of a `\link` that names nothing.
inline bool is_lost_link(const HtmlLink& link, std::string_view text) {
  return link.url.empty() &&
         text.substr(link.tag_name.begin).starts_with(R"(a class="el" href="")");
}

/// Resolves and reports `links` of the page that `reader` holds, with its ids and its prose.
/// The links of a template are unjudged.
void check_page(const Context& run, const PageReader& reader, std::span<const HtmlLink> links,
                bool find_duplicates);

} // namespace doclint::html
