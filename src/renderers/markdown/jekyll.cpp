#include "generators.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// These leave the text of a page to Liquid and kramdown.
constexpr std::string_view passive_jekyll_plugins =
    "jekyll-avatar jekyll-default-layout jekyll-feed jekyll-gist jekyll-github-metadata "
    "jekyll-include-cache jekyll-optional-front-matter jekyll-paginate jekyll-readme-index "
    "jekyll-redirect-from jekyll-relative-links jekyll-remote-theme jekyll-seo-tag jekyll-sitemap "
    "jekyll-titles-from-headings jemoji";

bool are_passive_in_jekyll(const YamlValue& plugins) {
  return std::ranges::all_of(named_entries(plugins), [](const YamlValue& plugin) {
    return is_one_of(plugin.key, passive_jekyll_plugins);
  });
}

} // namespace

std::optional<Site> jekyll_site(const Entry& mark) {
  const SettingsFile settings = read_settings(mark);
  const YamlValue& root = settings.root;
  const Entry& directory = *mark.parent();
  Site site = site_at(settings.path, ".", {Generator::jekyll});
  // Collections and defaults may each have a `permalink`.
  if (const YamlValue* permalink = find_nested(root, "permalink")) {
    site.has_permalinks = true;
    site.unknown_routes = Doubt{Reason::unknown_route, settings.place_of(*permalink)};
  }
  // Jupyter Book and Hexo name their configuration as Jekyll does.
  const bool is_jekyll = directory.child("_toc.yml") == nullptr && root["source_dir"].is_null();
  site.has_known_syntax = is_jekyll && directory.child("_plugins") == nullptr &&
                          are_passive_in_jekyll(root["plugins"]) &&
                          are_passive_in_jekyll(root["gems"]);
  doubt_if_unparsed(settings, site);
  return site;
}

} // namespace doclint::markdown
