#pragma once

#include "doclint/links/links.h"

#include <map>

namespace doclint::html {

/// Style sheets by path, each with what `/` means in it.
using StyleSheets = std::map<std::string, std::string>;

/// Resolves the URLs in a part of `file` that is CSS. Adds the sheets that it imports to `sheets`.
void add_css_links(const Context& run, Span css, const LinkContext& context, CheckedFile& file,
                   StyleSheets& sheets);

/// Reports the links of the sheets that pages load, and of those that these import.
void check_style_sheets(const Context& run, StyleSheets sheets);

} // namespace doclint::html
