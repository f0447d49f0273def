#include "generators.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// These add no page, and no anchor or definition other than through a tag in the page.
constexpr std::string_view passive_mkdocs_plugins =
    "awesome-nav awesome-pages exclude git-authors git-committers git-revision-date "
    "git-revision-date-localized glightbox htmlproofer include-markdown literate-nav llmstxt "
    "macros markdown-exec mermaid2 meta mike minify offline optimize privacy rss search "
    "section-index social table-reader typeset";
/// Those of Python-Markdown itself. PyMdown's are known by their prefix.
constexpr std::string_view known_mkdocs_extensions =
    "abbr admonition attr_list codehilite def_list extra fenced_code footnotes md_in_html meta "
    "nl2br sane_lists smarty tables toc wikilinks";

bool is_known_mkdocs_extension(const YamlValue& extension) {
  const std::string& name = extension.key;
  return name.starts_with("pymdownx.") || name.starts_with("markdown.extensions.") ||
         is_one_of(name, known_mkdocs_extensions);
}

std::string mkdocs_docs_dir(const YamlValue& root) {
  const YamlValue& setting = root["docs_dir"];
  // `!ENV [NAME, default]` is its last item unless the variable is set.
  const YamlValue& value =
      setting.tag == "!ENV" && setting.items.size() > 1 ? setting.items.back() : setting;
  return value.text.empty() || value.tag == "!ENV" ? "docs" : value.text;
}

void add_mkdocs_plugins(const SettingsFile& settings, const YamlValue& list, Site& site) {
  for (const YamlValue& plugin : named_entries(list)) {
    // A theme's plugin may be written with the theme's name, as `material/search` is.
    const std::string_view name = file_name_of(plugin.key);
    const Doubt doubt{Reason::extension, settings.place_of(plugin)};
    if (name == "group") {
      add_mkdocs_plugins(settings, plugin["plugins"], site);
    } else if (name == "redirects") {
      add_redirects(settings, plugin["redirect_maps"], site);
    } else if (is_one_of(name, "autorefs mkdocstrings")) {
      site.shared_labels = SiteExtension{plugin.key, doubt};
    } else if (!is_one_of(name, passive_mkdocs_plugins)) {
      site.extensions.push_back({plugin.key, doubt, true});
    }
  }
}

/// `options` holds those of Python-Markdown's extensions.
void read_markdown_options(const SettingsFile& settings, const YamlValue& options, Site& site) {
  const YamlValue* separator = find_nested(options, "separator");
  if (find_nested(options, "slugify") != nullptr ||
      (separator != nullptr && separator->text != "-")) {
    site.flavor.any_heading_ids = true;
  }
  if (const YamlValue* appended = find_nested(options, "auto_append")) {
    site.extensions.push_back(
        {"pymdownx.snippets", {Reason::unread_text, settings.place_of(*appended)}});
  }
  if (const YamlValue* paths = find_nested(options, "base_path")) {
    site.snippet_paths = Doubt{Reason::extension, settings.place_of(*paths)};
  }
}

} // namespace

std::optional<Site> mkdocs_site(const Entry& mark) {
  const SettingsFile settings = read_settings(mark);
  const YamlValue& root = settings.root;
  Site site = site_at(settings.path, mkdocs_docs_dir(root), {Generator::mkdocs});
  site.unknown_routes.reset();
  if (root["validation"]["absolute_links"].text == "relative_to_docs" ||
      root["validation"]["links"]["absolute_links"].text == "relative_to_docs") {
    site.unknown_root.reset();
  }

  doubt_if_unparsed(settings, site);
  if (const YamlValue& parent = root["INHERIT"]; !parent.is_null()) {
    site.extensions.push_back({parent.key, {Reason::unread_text, settings.place_of(parent)}, true});
  }
  // Settings that were not read may change heading ids and snippet paths too.
  site.flavor.any_heading_ids = !site.extensions.empty();
  site.snippet_paths = site.added_pages();

  add_mkdocs_plugins(settings, root["plugins"], site);
  for (const YamlValue& hook : named_entries(root["hooks"])) {
    site.extensions.push_back({hook.key, {Reason::extension, settings.place_of(hook)}, true});
  }
  read_markdown_options(settings, root["markdown_extensions"], site);
  read_markdown_options(settings, root["mdx_configs"], site);

  const std::vector<YamlValue> extensions = named_entries(root["markdown_extensions"]);
  site.has_known_syntax =
      site.extensions.empty() && std::ranges::all_of(extensions, is_known_mkdocs_extension);
  site.has_bracket_math =
      std::ranges::count(extensions, "pymdownx.arithmatex", &YamlValue::key) > 0;
  return site;
}

} // namespace doclint::markdown
