#pragma once

#include "doclint/resolve/markdown_site.h"

namespace doclint::site {

/// The sites whose configuration lies in `directory`.
std::vector<MarkdownSite> configured_sites(const Entry& directory);

} // namespace doclint::site
