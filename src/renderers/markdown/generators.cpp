#include "generators.h"

#include "routes.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/projects.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <algorithm>

namespace doclint::site {
namespace {

/// None of these adds a page, nor an anchor or a definition other than through a tag in the page.
constexpr std::string_view passive_mdbook_preprocessors = "alerts index katex links mermaid toc";
constexpr std::string_view passive_mkdocs_plugins =
    "autorefs awesome-nav awesome-pages exclude git-authors git-committers git-revision-date "
    "git-revision-date-localized glightbox group htmlproofer include-markdown literate-nav llmstxt "
    "macros markdown-exec mermaid2 meta mike minify mkdocstrings offline optimize privacy "
    "redirects rss search section-index social table-reader typeset";

/// Those of Python-Markdown itself. PyMdown's are known by their prefix.
constexpr std::string_view known_mkdocs_extensions =
    "abbr admonition attr_list codehilite def_list extra fenced_code footnotes md_in_html meta "
    "nl2br sane_lists smarty tables toc wikilinks";
/// These leave the text of a page to Liquid and kramdown.
constexpr std::string_view passive_jekyll_plugins =
    "jekyll-avatar jekyll-default-layout jekyll-feed jekyll-gist jekyll-github-metadata "
    "jekyll-include-cache jekyll-optional-front-matter jekyll-paginate jekyll-readme-index "
    "jekyll-redirect-from jekyll-relative-links jekyll-remote-theme jekyll-seo-tag jekyll-sitemap "
    "jekyll-titles-from-headings jemoji";

/// Generators of which we know no more than where their pages usually are.
constexpr std::string_view other_configurations =
    ".eleventy.js .gitbook.yaml _quarto.yml astro.config book.json docfx.json "
    "docusaurus.config eleventy.config fern.config gatsby-config mint.json next.config "
    "nuxt.config pelicanconf.py retype.yml rspress.config svelte.config zensical.toml";
constexpr std::string_view usual_contents =
    "_posts api articles blog content docs i18n pages posts source src/content src/pages "
    "src/routes versioned_docs";
/// Docsify, VuePress and GitHub's wikis: these lie among the pages.
constexpr std::string_view marks_among_pages =
    ".vuepress _Footer.md _Sidebar.md _coverpage.md _navbar.md _sidebar.md";

std::string settings_of(const Entry& file) {
  return file.files().try_read_text(file.path()).value_or("");
}

std::string value_or(std::string_view settings, std::string_view key, std::string_view fallback) {
  const std::string_view value = top_level_value(settings, key);
  return std::string(value.empty() ? fallback : value);
}

/// The keys that name a page, as in `"/old.html" = "new.html"` and `old.md: new.md`.
StringSet redirects_in(std::string_view settings, const std::string& content) {
  StringSet routes;
  for (const std::string_view line : split(settings, '\n')) {
    std::string_view key = trim(line);
    key.remove_prefix(std::min(key.find_first_not_of("\"'/"), key.size()));
    key = key.substr(0, key.find_first_of("\"':="));
    const std::string_view page = key.substr(0, key.find('#'));
    if (is_one_of(extension_of(page), ".html .md") && !contains(page, ' ')) {
      routes.insert(route_of(join_path(content, page)).append(key.substr(page.size())));
    }
  }
  return routes;
}

MarkdownSite mdbook_site(const std::string& directory, std::string_view settings) {
  constexpr std::string_view table = "[preprocessor.";
  const bool has_plugins = std::ranges::any_of(split(settings, '\n'), [&](std::string_view line) {
    if (!line.starts_with(table)) {
      return false;
    }
    const std::string_view rest = line.substr(table.size());
    return !is_one_of(rest.substr(0, rest.find_first_of(".]")), passive_mdbook_preprocessors);
  });
  const std::string content = join_path(directory, value_or(settings, "src", "src"));
  return {.flavor = {Generator::mdbook},
          .directory = directory,
          .contents = {content},
          .redirects = redirects_in(settings, content),
          .has_plain_routes = true,
          .may_add_names = has_plugins,
          .has_known_syntax = !has_plugins,
          .has_bracket_math = contains(settings, "block-delimiter")};
}

/// The names in the YAML list or map under the top-level `key`.
std::vector<std::string_view> names_under(std::string_view settings, std::string_view key) {
  std::vector<std::string_view> names;
  bool is_under_key = false;
  std::size_t indent = npos;
  for (const std::string_view line : split(settings, '\n')) {
    std::string_view content = trim(line);
    if (content.empty() || content.starts_with('#')) {
      continue;
    }
    if (!is_blank(line.front()) && line.front() != '-') {
      is_under_key = line.starts_with(key) && char_at(line, key.size()) == ':';
      if (is_under_key && contains(line, '[') && !content.ends_with("[]")) {
        names.push_back(line); // a list on one line is not taken apart
      }
    } else if (is_under_key && line.find_first_not_of(' ') <= indent) {
      indent = line.find_first_not_of(' ');
      content = trim(content.substr(content.starts_with('-') ? 1 : 0));
      names.push_back(content.substr(0, content.find_first_of(": ")));
    }
  }
  return names;
}

bool is_known_mkdocs_extension(std::string_view name) {
  return name.starts_with("pymdownx.") || name.starts_with("markdown.extensions.") ||
         is_one_of(name, known_mkdocs_extensions);
}

MarkdownSite mkdocs_site(const std::string& directory, std::string_view settings) {
  const bool inherits = !top_level_value(settings, "INHERIT").empty();
  const bool has_plugins =
      inherits || !names_under(settings, "hooks").empty() ||
      std::ranges::any_of(names_under(settings, "plugins"), [](std::string_view name) {
        return !is_one_of(file_name_of(name), passive_mkdocs_plugins);
      });
  const bool has_own_ids = inherits || contains(settings, "slugify") ||
                           contains(settings, "separator: \"_\"") ||
                           contains(settings, "separator: _");
  const bool may_add_names = has_plugins || contains(settings, "auto_append");
  const std::vector<std::string_view> extensions = names_under(settings, "markdown_extensions");
  const std::string content = join_path(directory, value_or(settings, "docs_dir", "docs"));
  return {.flavor = {Generator::mkdocs, has_own_ids},
          .directory = directory,
          .contents = {content},
          .redirects = redirects_in(settings, content),
          .has_plain_routes = true,
          .has_rooted_links = contains(settings, "relative_to_docs"),
          .has_shared_labels = contains(settings, "mkdocstrings") || contains(settings, "autorefs"),
          .has_snippet_paths = inherits || contains(settings, "base_path"),
          .may_add_pages = has_plugins,
          .may_add_names = may_add_names,
          .has_known_syntax =
              !may_add_names && std::ranges::all_of(extensions, is_known_mkdocs_extension),
          .has_bracket_math = std::ranges::count(extensions, "pymdownx.arithmatex") > 0};
}

std::string settings_in(const Entry& folder) {
  std::string settings;
  for (const Entry& file : folder.children()) {
    settings += file.is_file() ? settings_of(file) : "";
  }
  return settings;
}

MarkdownSite vitepress_site(const std::string& directory, const Entry& configuration) {
  const Entry* folder = configuration.child("config");
  const std::string settings = settings_in(folder != nullptr ? *folder : configuration);
  const bool moves_pages = contains(settings, "rewrites") || contains(settings, "srcDir");
  return {.flavor = {Generator::vitepress, contains(settings, "slugify")},
          .directory = directory,
          .contents = {directory},
          .has_plain_routes = !moves_pages,
          .has_rooted_links = !moves_pages,
          .has_known_syntax = !contains(settings, ".use(")}; // a plugin of markdown-it
}

MarkdownSite jekyll_site(const Entry& directory, std::string_view settings) {
  const auto are_passive = [&](std::string_view key) {
    return std::ranges::all_of(names_under(settings, key), [](std::string_view name) {
      return is_one_of(name, passive_jekyll_plugins);
    });
  };
  // Jupyter Book and Hexo name their configuration as Jekyll does.
  const bool is_jekyll =
      directory.child("_toc.yml") == nullptr && top_level_value(settings, "source_dir").empty();
  return {.flavor = {Generator::jekyll},
          .directory = directory.path(),
          .contents = {directory.path()},
          .has_permalinks = contains(settings, "permalink"),
          .has_known_syntax = is_jekyll && directory.child("_plugins") == nullptr &&
                              are_passive("plugins") && are_passive("gems")};
}

MarkdownSite hugo_or_zola_site(const Entry& directory, const Entry& configuration) {
  const std::string path = directory.path();
  const Entry* defaults = directory.find("config/_default");
  const std::string settings =
      ascii_lower((configuration.is_file() ? settings_of(configuration) : "") +
                  (defaults != nullptr ? settings_in(*defaults) : ""));
  MarkdownSite site = loosely_known_site(path, {join_path(path, "content")});
  site.has_known_syntax = !contains(settings, "defaultmarkdownhandler");
  site.has_bracket_math = contains(settings, "passthrough");
  return site;
}

MarkdownSite site_with_usual_contents(const Entry& directory) {
  const std::string path = directory.path();
  std::vector<std::string> contents;
  for (const std::string_view name : split(usual_contents, ' ')) {
    contents.push_back(join_path(path, name));
  }
  // A directory that is no project of its own holds nothing but the site.
  if (!is_source_tree(directory) ||
      is_one_of(directory.name(), "doc docs documentation site website www")) {
    contents.push_back(path);
  }
  if (directory.name() == "website") {
    contents.push_back(join_path(path, "../docs"));
  }
  return loosely_known_site(path, std::move(contents));
}

/// Hugo's and Zola's configuration may have a name that says nothing.
bool is_hugo_or_zola(const Entry& directory, const Entry& file) {
  if (is_one_of(file.name(), "hugo.json hugo.toml hugo.yaml hugo.yml zola.toml")) {
    return true;
  }
  if (directory.child("content") == nullptr) {
    return false;
  }
  if (file.name() == "config" && file.is_directory()) {
    return file.child("_default") != nullptr;
  }
  if (!is_one_of(file.name(), "config.toml config.yaml config.yml")) {
    return false;
  }
  const std::string settings = ascii_lower(settings_of(file));
  return contains(settings, "baseurl") || contains(settings, "base_url");
}

std::optional<MarkdownSite> site_configured_by(const Entry& directory, const Entry& file) {
  const std::string& name = file.name();
  if (name == "book.toml") {
    return mdbook_site(directory.path(), settings_of(file));
  }
  if (name == "mkdocs.yml" || name == "mkdocs.yaml") {
    return mkdocs_site(directory.path(), settings_of(file));
  }
  if (name == ".vitepress" && file.is_directory()) {
    return vitepress_site(directory.path(), file);
  }
  if (name == "_config.yml" || name == "_config.yaml") {
    return jekyll_site(directory, settings_of(file));
  }
  if (is_hugo_or_zola(directory, file)) {
    return hugo_or_zola_site(directory, file);
  }
  if (is_one_of(name, marks_among_pages)) {
    return loosely_known_site(directory.path(), {directory.path()});
  }
  if (file.is_file() && (is_one_of(name, other_configurations) ||
                         is_one_of(without_extension(name), other_configurations))) {
    return site_with_usual_contents(directory);
  }
  return std::nullopt;
}

} // namespace

MarkdownSite loosely_known_site(const std::string& directory, std::vector<std::string> contents) {
  return {
      .flavor = {Generator::other, true}, .directory = directory, .contents = std::move(contents)};
}

std::vector<MarkdownSite> configured_sites(const Entry& directory) {
  std::vector<MarkdownSite> sites;
  for (const Entry& file : directory.children()) {
    if (std::optional<MarkdownSite> site = site_configured_by(directory, file)) {
      sites.push_back(std::move(*site));
    }
  }
  return sites;
}

} // namespace doclint::site
