#pragma once

#include "settings_file.h"
#include "site.h"

namespace doclint::markdown {

/// The sites whose configuration lies in `directory`.
std::vector<Site> configured_sites(const Entry& directory);

// The generators with a file of their own. `mark` is the entry that their row in generators.cpp
// names. They give nothing if it turns out to be another program's.
std::optional<Site> hugo_or_zola_site(const Entry& mark);
std::optional<Site> jekyll_site(const Entry& mark);
std::optional<Site> mdbook_site(const Entry& mark);
std::optional<Site> mkdocs_site(const Entry& mark);
std::optional<Site> vitepress_site(const Entry& mark);

/// A site of which no more is known than where its pages are, relative to its configuration.
Site site_at(const std::string& configuration, std::string_view content,
             MarkdownFlavor flavor = {Generator::other, true});
/// If `settings` could not be parsed, records that they may add anything to the site.
void doubt_if_unparsed(const SettingsFile& settings, Site& site);
/// Adds the keys of `map`, such as `/old.html` and `old.md#part`, to the site's redirects.
void add_redirects(const SettingsFile& settings, const YamlValue& map, Site& site);

} // namespace doclint::markdown
