#pragma once

#include "settings_file.h"
#include "site.h"

#include "doclint/core/context.h"

namespace doclint::markdown {

/// The sites whose configuration lies in `directory`.
std::vector<Site> configured_sites(const Context& run, const Entry& directory);
/// The site in a directory that the `renderer` key names, where no configuration was found.
Site site_named_by_user(const Context& run, const NamedRenderer& named);
std::string_view generator_name(Generator generator);

// The generators with a file of their own. `mark` is the entry that their row in generators.cpp
// names. They give nothing if it turns out to be another program's.
std::optional<Site> hugo_or_zola_site(const Context& run, const Entry& mark);
std::optional<Site> jekyll_site(const Context& run, const Entry& mark);
std::optional<Site> mdbook_site(const Context& run, const Entry& mark);
std::optional<Site> mkdocs_site(const Context& run, const Entry& mark);
std::optional<Site> astro_site(const Context& run, const Entry& mark);
std::optional<Site> docusaurus_site(const Context& run, const Entry& mark);
std::optional<Site> vitepress_site(const Context& run, const Entry& mark);
/// For a generator whose settings are not known.
std::optional<Site> site_with_usual_contents(const Entry& mark);
/// Zola names its configuration as Hugo does.
Site zola_site(const Context& run, const SettingsFile& settings);

/// A site of which no more is known than where its pages are, relative to its configuration.
Site site_at(const std::string& configuration, std::string_view content,
             MarkdownFlavor flavor = {Generator::other, true});
/// If `settings` could not be parsed, records that they may add anything to the site, and
/// drops its model.
void doubt_if_unparsed(const SettingsFile& settings, Site& site);
/// Adds the keys of `map`, such as `/old.html` and `old.md#part`, to the site's redirects.
void add_redirects(const SettingsFile& settings, const YamlValue& map, Site& site);

} // namespace doclint::markdown
