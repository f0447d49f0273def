#include "generators.h"

#include "doclint/base/paths.h"
#include "doclint/fs/projects.h"

#include <array>

namespace doclint::markdown {
namespace {

constexpr std::string_view usual_contents =
    "_posts api articles blog content docs i18n pages posts source src/content src/pages "
    "src/routes versioned_docs";

std::optional<Site> site_around(const Entry& mark) { return site_at(mark.path(), "."); }

/// For a reader that needs no more than the mark.
template <std::optional<Site> (*Read)(const Entry&)>
std::optional<Site> from_mark(const Context& /*run*/, const Entry& mark) {
  return Read(mark);
}

constexpr std::array<std::pair<Generator, std::string_view>, 8> generator_names{{
    {Generator::docusaurus, "Docusaurus"},
    {Generator::hugo, "Hugo"},
    {Generator::jekyll, "Jekyll"},
    {Generator::mdbook, "mdBook"},
    {Generator::mkdocs, "MkDocs"},
    {Generator::starlight, "Starlight"},
    {Generator::vitepress, "VitePress"},
    {Generator::zola, "Zola"},
}};

struct GeneratorRow {
  /// The names that show the generator, separated by spaces. `a.*` is `a` with any extension.
  std::string_view marks;
  std::optional<Site> (*read)(const Context& run, const Entry& mark);
};

constexpr std::array<GeneratorRow, 9> generator_rows{{
    {"book.toml", mdbook_site},
    {"mkdocs.yml mkdocs.yaml", mkdocs_site},
    {".vitepress", vitepress_site},
    {"astro.config.*", astro_site},
    {"docusaurus.config.*", docusaurus_site},
    {"_config.yml _config.yaml", jekyll_site},
    {"hugo.json hugo.toml hugo.yaml hugo.yml zola.toml config config.toml config.yaml config.yml",
     hugo_or_zola_site},
    // VuePress, GitHub's wikis and Docsify keep these among the pages.
    {".vuepress _Footer.md _Sidebar.md _coverpage.md _navbar.md _sidebar.md",
     from_mark<site_around>},
    {".eleventy.js .gitbook.yaml _quarto.yml book.json docfx.json "
     "eleventy.config.* fern.config.* gatsby-config.* mint.json next.config.* "
     "nuxt.config.* pelicanconf.py retype.yml rspress.config.* svelte.config.* zensical.toml",
     from_mark<site_with_usual_contents>},
}};

const GeneratorRow* generator_marked_by(std::string_view name) {
  static const StringMap<const GeneratorRow*> rows = [] {
    StringMap<const GeneratorRow*> by_mark;
    for (const GeneratorRow& row : generator_rows) {
      for (const std::string_view mark : split(row.marks, ' ')) {
        by_mark.emplace(mark, &row);
      }
    }
    return by_mark;
  }();
  auto row = rows.find(name);
  if (row == rows.end()) {
    row = rows.find(std::string(without_extension(name)) + ".*");
  }
  return row != rows.end() ? row->second : nullptr;
}

} // namespace

std::optional<Site> site_with_usual_contents(const Entry& mark) {
  if (!mark.is_file()) {
    return std::nullopt;
  }
  const Entry& directory = *mark.parent();
  Site site = site_at(mark.path(), ".");
  site.contents.clear();
  for (const std::string_view name : split(usual_contents, ' ')) {
    site.contents.push_back(join_path(site.directory, name));
  }
  // A directory that is no project of its own holds nothing but the site.
  if (!is_source_tree(directory) || is_docs_directory(directory.name()) ||
      is_one_of(directory.name(), "site website www")) {
    site.contents.push_back(site.directory);
  }
  if (directory.name() == "website") {
    site.contents.push_back(join_path(site.directory, "../docs"));
  }
  return site;
}

std::vector<Site> configured_sites(const Context& run, const Entry& directory) {
  std::vector<Site> sites;
  for (const Entry& entry : directory.children()) {
    const GeneratorRow* row = generator_marked_by(entry.name());
    if (std::optional<Site> site = row != nullptr ? row->read(run, entry) : std::nullopt) {
      sites.push_back(std::move(*site));
    }
  }
  return sites;
}

Site site_named_by_user(const Context& run, const NamedRenderer& named) {
  Site site = site_at(join_path(named.directory, config_file_name), ".");
  for (const auto& [generator, name] : generator_names) {
    if (equals_ignoring_case(name, named.name)) {
      site.flavor = {generator};
    }
  }
  const Doubt unconfigured{Reason::no_project, {run.settings().config_file}};
  site.unknown_root = site.unknown_routes = unconfigured;
  // These three give a page the address of its file, unless they are told otherwise.
  if (is_one_of(named.name, "mdbook mkdocs vitepress")) {
    site.unknown_routes.reset();
  }
  site.snippet_paths = unconfigured;
  return site;
}

std::string_view generator_name(Generator generator) {
  for (const auto& [known, name] : generator_names) {
    if (known == generator) {
      return name;
    }
  }
  return "Markdown";
}

Site site_at(const std::string& configuration, std::string_view content, MarkdownFlavor flavor) {
  const std::string directory(parent_of(configuration));
  return {.flavor = flavor,
          .directory = directory,
          .configuration = {configuration},
          .contents = {join_path(directory, content)}};
}

void doubt_if_unparsed(const SettingsFile& settings, Site& site) {
  if (settings.error.empty()) {
    return;
  }
  const Doubt doubt{Reason::unread_text, settings.place_of(settings.root)};
  site.errors.emplace_back(doubt.cause, settings.error);
  site.extensions.push_back({std::string(file_name_of(settings.path)), doubt, true});
  site.has_known_syntax = false;
  site.model.reset();
}

void add_redirects(const SettingsFile& settings, const YamlValue& map, Site& site) {
  for (const YamlValue& redirect : map.items) {
    const std::string_view from = redirect.key;
    const std::string_view page = from.substr(0, from.find('#'));
    const std::string path = join_path(site.contents.front(), "./" + std::string(page));
    site.redirects.emplace(route_of(path).append(from.substr(page.size())),
                           settings.place_of(redirect));
  }
}

} // namespace doclint::markdown
