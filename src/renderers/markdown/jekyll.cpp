#include "addresses.h"
#include "generators.h"
#include "jekyll_model.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// These leave the text of a page to Liquid and kramdown.
constexpr std::string_view passive_jekyll_plugins =
    "jekyll-avatar jekyll-default-layout jekyll-feed jekyll-gist jekyll-github-metadata "
    "jekyll-include-cache jekyll-optional-front-matter jekyll-paginate jekyll-readme-index "
    "jekyll-redirect-from jekyll-relative-links jekyll-remote-theme jekyll-seo-tag jekyll-sitemap "
    "jekyll-titles-from-headings jemoji";

/// Whether the site's gems hold jekyll-relative-links. GitHub Pages does, and needs no Gemfile.
bool has_relative_links_gem(const FileTree& tree, const std::string& directory) {
  const std::optional<std::string> gems = tree.files().try_read_text(directory + "/Gemfile");
  return !gems || std::ranges::any_of(split(*gems, '\n'), [](std::string_view line) {
    line = trim(line.substr(0, line.find('#')));
    return line.starts_with("gem") &&
           (contains(line, "github-pages") || contains(line, "jekyll-relative-links"));
  });
}

} // namespace

std::optional<Site> jekyll_site(const Context& run, const Entry& mark) {
  const SettingsFile settings = read_settings(mark);
  const YamlValue& root = settings.root;
  const Entry& directory = *mark.parent();
  Site site = site_at(settings.path, "./" + root["source"].text, {Generator::jekyll});
  // Jupyter Book and Hexo name their configuration as Jekyll does.
  if (directory.child("_toc.yml") != nullptr || !root["source_dir"].is_null()) {
    site.flavor = {Generator::other, true};
    return site;
  }
  site.url = root["url"].text + join_path("/", root["baseurl"].text);
  // GitHub Pages puts a project's site under the repository's name, which the settings need not
  // say.
  if (root["baseurl"].line == 0 && root["url"].text.ends_with(".github.io") &&
      !contains(file_name_of(run.tree().git_root(site.directory)), ".github.io")) {
    site.url.clear();
  }
  bool rewrites_links = has_relative_links_gem(run.tree(), site.directory);
  for (const char* key : {"plugins", "gems"}) {
    for (const YamlValue& plugin : named_entries(root[key])) {
      rewrites_links = rewrites_links || plugin.key == "jekyll-relative-links";
      if (!is_one_of(plugin.key, passive_jekyll_plugins)) {
        site.extensions.push_back(
            {plugin.key, {Reason::extension, settings.place_of(plugin), plugin.key}, true});
      }
    }
  }
  if (const Entry* own = run.tree().find(join_path(site.contents.front(), "_plugins"))) {
    for (const Entry& plugin : own->children()) {
      const std::string name = "_plugins/" + plugin.name();
      site.extensions.push_back({name, {Reason::extension, {plugin.path()}, name}, true});
    }
  }
  site.template_directories = {site.contents.front() + "/_layouts",
                               site.contents.front() + "/_includes"};
  site.has_known_syntax = site.extensions.empty();
  if (lies_in_checkout(run, site.contents.front())) {
    site.model = jekyll_model(run, settings, site.contents.front(), rewrites_links);
  }
  doubt_if_unparsed(settings, site);
  return site;
}

} // namespace doclint::markdown
