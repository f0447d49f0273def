#pragma once

#include "sites.h"

namespace doclint::site {

/// The sites whose configuration lies in `directory`.
std::vector<MarkdownSite> configured_sites(const Entry& directory);

/// A site of which we know no more than where its pages are.
MarkdownSite loosely_known_site(const std::string& directory, std::vector<std::string> contents);

} // namespace doclint::site
