#pragma once

#include "site_map.h"

namespace doclint::markdown {

/// One version of the docs, in one language.
struct DocsVersion {
  std::string url;
  std::string directory;
  StringMap<std::string> files_by_id{};
};

/// Adds the pages that a sidebar file generates for its categories, and if `checks` its links.
void read_docusaurus_sidebars(const Context& run, const Entry& file, const DocsVersion& version,
                              bool checks, ConfigScripts& scripts, SiteMap& map);
/// Adds the pages that the version's `_category_` files generate.
void read_docusaurus_categories(const Context& run, const DocsVersion& version, SiteMap& map);

} // namespace doclint::markdown
