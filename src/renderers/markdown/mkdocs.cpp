#include "generators.h"
#include "mkdocs_model.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/python/settings.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// These add no page, anchor or definition.
constexpr std::string_view passive_mkdocs_plugins =
    "awesome-nav awesome-pages exclude git-authors git-committers git-revision-date "
    "git-revision-date-localized glightbox htmlproofer literate-nav llmstxt mermaid2 meta mike "
    "minify offline open-in-new-tab optimize privacy rss search section-index social tags typeset "
    "charts exclude-search info panzoom swagger-ui-tag";
/// These add text only in place of a tag in the page.
constexpr std::string_view tag_reading_mkdocs_plugins =
    "include-markdown macros markdown-exec markdownextradata table-reader";
/// Those of Python-Markdown itself. PyMdown's are known by their prefix.
constexpr std::string_view known_mkdocs_extensions =
    "abbr admonition attr_list codehilite def_list extra fenced_code footnotes md_in_html meta "
    "nl2br sane_lists smarty tables toc wikilinks";
/// Files in one chain of `INHERIT`.
constexpr std::size_t most_inherited_files = 8;

/// `!ENV [NAME, default]` is its last item unless the variable is set.
YamlValue default_of(const YamlValue& setting) {
  if (setting.tag != "!ENV") {
    return setting;
  }
  return setting.items.size() > 1 ? setting.items.back() : YamlValue{};
}

/// The last parts of the strings in a hook's source that look like file names.
StringSet file_names_in(std::string_view source) {
  StringSet names;
  for (const std::string_view line : split(source, '\n')) {
    const std::string code = replace_all(line.substr(0, line.find('#')), "'", "\"");
    const std::vector<std::string_view> parts = split(code, '"');
    for (std::size_t inside = 1; inside + 1 < parts.size(); inside += 2) {
      // Every folder has an index page, so this name tells of none.
      if (!extension_of(parts[inside]).empty() && file_name_of(parts[inside]) != "index.md") {
        names.emplace(file_name_of(parts[inside]));
      }
    }
  }
  return names;
}

class MkDocsReader {
public:
  MkDocsReader(const Context& run, const Entry& mark) : run_(run), files_{read_settings(mark)} {}

  Site read() {
    const std::optional<Doubt> unread_parent = read_parents();
    const std::string docs = default_of(setting("docs_dir")).text;
    site_ = site_at(files_.front().path, docs.empty() ? "docs" : docs, {Generator::mkdocs});
    site_.unknown_routes.reset();
    site_.has_known_syntax = true;
    // Snippets are found from the working directory, which may be the one above.
    site_.snippet_directories = {site_.directory, std::string(parent_of(site_.directory))};
    read_layout();
    for_each_entry("plugins", &MkDocsReader::read_plugin);
    for_each_entry("hooks", &MkDocsReader::read_hook);
    for_each_entry("markdown_extensions", &MkDocsReader::read_extension);
    for_each_entry("mdx_configs", &MkDocsReader::read_extension);
    site_.has_known_syntax = site_.has_known_syntax && !site_.added_names() && !unread_parent;

    layout_.settings = files_.front();
    site_.model = mkdocs_model(run_, std::move(layout_));
    for (const SettingsFile& file : files_) {
      doubt_if_unparsed(file, site_);
    }
    if (unread_parent) {
      site_.extensions.push_back({"INHERIT", *unread_parent, true});
      site_.model.reset();
    }
    // Settings that were not read may change heading ids and snippet paths too.
    if (!site_.model) {
      site_.flavor.any_heading_ids = true;
      site_.unknown_ids = site_.snippet_paths = site_.extensions.back().doubt;
    }
    return std::move(site_);
  }

private:
  /// Follows `INHERIT`, and gives a doubt if a parent cannot be read.
  std::optional<Doubt> read_parents() {
    while (!files_.back().root["INHERIT"].is_null()) {
      const YamlValue& parent = files_.back().root["INHERIT"];
      const std::string path = join_path(parent_of(files_.back().path), parent.text);
      if (files_.size() == most_inherited_files || !run_.tree().is_file(path) ||
          !run_.may_quote(path)) {
        return Doubt{Reason::unread_text, files_.back().place_of(parent)};
      }
      files_.push_back(read_settings(*run_.tree().find(path)));
    }
    return std::nullopt;
  }

  /// From the nearest file that has it. `inner` is a key of the map at `key`.
  const YamlValue& setting(std::string_view key, std::string_view inner = {}) const {
    for (const SettingsFile& file : files_) {
      const YamlValue& value = inner.empty() ? file.root[key] : file.root[key][inner];
      if (!value.is_null()) {
        return value;
      }
    }
    return files_.front().root[key][inner];
  }

  /// A map is merged with its parent's, and a list replaces it. The nearest file comes last.
  void for_each_entry(std::string_view key,
                      void (MkDocsReader::*read_entry)(const SettingsFile&, const YamlValue&)) {
    std::size_t count = 1;
    while (count < files_.size() && files_[count - 1].root[key].kind != YamlValue::Kind::list) {
      ++count;
    }
    while (count-- > 0) {
      for (const YamlValue& entry : named_entries(files_[count].root[key])) {
        (this->*read_entry)(files_[count], entry);
      }
    }
  }

  void read_layout() {
    layout_.docs = site_.contents.front();
    if (const std::string& theme = setting("theme", "custom_dir").text; !theme.empty()) {
      layout_.theme = join_path(site_.directory, theme);
      site_.template_directories = {layout_.theme};
    }
    for (const YamlValue& script : setting("extra_javascript").items) {
      site_.scripts.push_back(join_path(layout_.docs, "./" + script.text + script["path"].text));
    }
    layout_.has_directory_urls = !is_false(default_of(setting("use_directory_urls")));
    layout_.excluded = setting("exclude_docs").text + "\n" + setting("draft_docs").text;
    layout_.unlisted = setting("not_in_nav").text;
    layout_.rewrites_absolute_links =
        setting("validation", "absolute_links").text == "relative_to_docs" ||
        setting("validation", "links")["absolute_links"].text == "relative_to_docs";
    site_.url = default_of(setting("site_url")).text;
    site_.is_versioned = !setting("extra", "version")["provider"].is_null() ||
                         !setting("extra", "version")["default"].is_null();
    // mike and Read the Docs publish each version in a folder below `site_url`.
    const bool is_versioned =
        !setting("extra", "version").is_null() ||
        !run_.tree().directory_holding(".readthedocs.yaml", site_.directory).empty() ||
        !run_.tree().directory_holding(".readthedocs.yml", site_.directory).empty();
    if (!is_versioned && setting("site_url").tag.empty()) {
      layout_.base_path = base_path_of(setting("site_url").text);
    }
  }

  void read_plugin(const SettingsFile& file, const YamlValue& plugin) {
    // A theme's plugin may be written with the theme's name, as `material/search` is.
    const std::string_view name = file_name_of(plugin.key);
    const Doubt doubt{Reason::extension, file.place_of(plugin), plugin.key};
    if (name == "group") {
      for (const YamlValue& member : named_entries(plugin["plugins"])) {
        read_plugin(file, member);
      }
    } else if (name == "redirects") {
      add_redirects(file, plugin["redirect_maps"], site_);
    } else if (is_one_of(name, "autorefs mkdocstrings")) {
      site_.shared_labels = SiteExtension{plugin.key, doubt};
    } else if (name == "mkdocs-jupyter") {
      read_notebook_settings(plugin, doubt);
    } else if (name == "blog") {
      const std::string& folder = plugin["blog_dir"].text;
      layout_.blog.emplace(join_path(layout_.docs, folder.empty() ? "blog" : folder), doubt);
    } else if (is_one_of(name, tag_reading_mkdocs_plugins)) {
      site_.extensions.push_back({plugin.key, doubt, false, false});
    } else if (!is_one_of(name, passive_mkdocs_plugins)) {
      site_.extensions.push_back({plugin.key, doubt, true});
    }
    layout_.has_language_suffixes = layout_.has_language_suffixes || name == "i18n";
    layout_.has_navigation_plugin = layout_.has_navigation_plugin || contains(name, "nav") ||
                                    is_one_of(name, "awesome-pages i18n monorepo multirepo");
    if (name == "mike") {
      layout_.base_path.reset();
      site_.is_versioned = true;
    }
  }

  /// mkdocs-jupyter matches its patterns against the end of a path.
  void read_notebook_settings(const YamlValue& plugin, const Doubt& doubt) {
    layout_.notebooks = plugin["include"].is_null() ? "*.ipynb\n*.md\n*.py\n" : "";
    for (const YamlValue& pattern : plugin["include"].items) {
      layout_.notebooks += "**/" + pattern.text + "\n";
    }
    for (const YamlValue& pattern : plugin["ignore"].items) {
      layout_.notebooks += "!**/" + pattern.text + "\n";
    }
    layout_.publishes_notebook_files =
        !plugin["include_source"].is_null() && !is_false(default_of(plugin["include_source"]));
    if (!plugin["data_files"].is_null()) {
      site_.extensions.push_back({plugin.key, doubt, true, false});
    }
  }

  /// A hook can do only what the events that it handles allow.
  void read_hook(const SettingsFile& file, const YamlValue& entry) {
    SiteExtension hook{entry.key, {Reason::extension, file.place_of(entry), entry.key}, true};
    const auto source = run_.files().try_read_text(join_path(site_.directory, entry.key));
    const PythonSettings code = read_python_settings(source.value_or(""));
    if (source && code.error.empty() && !code.opened_at) {
      const auto uses = [&](const char* word) { return code.words.contains(word); };
      hook.may_add_pages = uses("on_files") || uses("copytree");
      hook.may_edit_pages = uses("on_page_markdown") || uses("on_page_read_source") ||
                            uses("on_page_content") || uses("on_post_page") ||
                            uses("markdown_extensions");
      hook.named_files = file_names_in(*source);
    }
    site_.extensions.push_back(std::move(hook));
  }

  void read_extension(const SettingsFile& file, const YamlValue& extension) {
    const std::string name = replace_all(extension.key, "markdown.extensions.", "");
    if (name == "toc") {
      read_slug_settings(file, extension);
    } else if (name == "pymdownx.snippets") {
      read_snippet_settings(file, extension);
    } else if (name == "pymdownx.arithmatex") {
      site_.has_bracket_math = true;
    } else if (name == "pymdownx.tabbed") {
      site_.has_tab_ids = !extension["slugify"].is_null();
    } else if (!name.starts_with("pymdownx.") && !is_one_of(name, known_mkdocs_extensions)) {
      const Doubt doubt{Reason::extension, file.place_of(extension), extension.key};
      site_.extensions.push_back({extension.key, doubt, false, false});
      site_.has_known_syntax = false;
    }
  }

  void read_slug_settings(const SettingsFile& file, const YamlValue& toc) {
    const auto give_up = [&](const YamlValue& value) {
      site_.flavor.any_heading_ids = true;
      site_.unknown_ids = Doubt{Reason::computed_setting, file.place_of(value)};
    };
    if (const YamlValue& separator = toc["separator"]; separator.text.size() == 1) {
      site_.flavor.id_separator = separator.text.front();
    } else if (!separator.is_null()) {
      give_up(separator);
    }
    const YamlValue& slugify = toc["slugify"];
    const std::string function = slugify.tag.substr(slugify.tag.rfind(':') + 1);
    const YamlValue* letter_case = find_nested(slugify, "case");
    if (function == "markdown.extensions.toc.slugify_unicode") {
      site_.flavor.slugify = Slugify::unicode;
    } else if (function == "pymdownx.slugs.uslugify") {
      site_.flavor.slugify = Slugify::pymdownx_lower;
    } else if (is_one_of(function, "pymdownx.slugs.slugify pymdownx.slugs.uslugify_cased") &&
               find_nested(slugify, "normalize") == nullptr) {
      const bool keeps_case = letter_case == nullptr || letter_case->text == "none";
      site_.flavor.slugify = keeps_case ? Slugify::pymdownx : Slugify::pymdownx_lower;
    } else if (slugify.line != 0 && function != "markdown.extensions.toc.slugify") {
      give_up(slugify);
    }
  }

  void read_snippet_settings(const SettingsFile& file, const YamlValue& snippets) {
    const YamlValue& paths = snippets["base_path"];
    if (paths.line != 0) {
      site_.snippet_directories.clear();
      for (const YamlValue& base :
           paths.tag.empty() && !paths.items.empty() ? paths.items : std::vector{paths}) {
        if (base.text.empty() || base.tag == "!ENV") {
          site_.snippet_paths = Doubt{Reason::computed_setting, file.place_of(paths)};
        }
        const std::string path =
            replace_all(replace_all(base.text, "$config_dir", "."), "$docs_dir", layout_.docs);
        site_.snippet_directories.push_back(join_path(site_.directory, path));
        site_.snippet_directories.push_back(join_path(parent_of(site_.directory), path));
      }
    }
    for (const YamlValue& appended : snippets["auto_append"].items) {
      const auto base = std::ranges::find_if(site_.snippet_directories, [&](const auto& directory) {
        return run_.tree().is_file(join_path(directory, appended.text));
      });
      if (base != site_.snippet_directories.end()) {
        site_.appended.push_back(join_path(*base, appended.text));
      } else {
        site_.extensions.push_back(
            {snippets.key, {Reason::unread_text, file.place_of(appended), snippets.key}});
      }
    }
  }

  const Context& run_;
  std::vector<SettingsFile> files_; ///< the site's own, then those that it inherits from
  Site site_{};
  MkDocsLayout layout_{};
};

} // namespace

std::optional<Site> mkdocs_site(const Context& run, const Entry& mark) {
  return MkDocsReader(run, mark).read();
}

} // namespace doclint::markdown
