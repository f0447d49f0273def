#pragma once

#include "site_map.h"

#include "doclint/links/markdown_page.h"

namespace doclint::markdown {

/// A Markdown file of the site, with the links that only its generator knows. VitePress's includes
/// have the role "import", its snippets "code_import", and the links of front matter "setting".
Page read_site_page(const SiteMap& map, const std::string& path, std::string_view text);
/// The file that an import, an include or a snippet of `file` names.
std::string imported_path(const SiteMap& map, const std::string& file, std::string_view name);
/// The Markdown files that the pages, or the components under `src`, import or include.
StringSet imported_documents(const Context& run, const SiteMap& map);
/// The part of `text` that an include selects with `#region` and `{first,last}`.
std::string_view selected_text(std::string_view text, std::string_view selection);

} // namespace doclint::markdown
