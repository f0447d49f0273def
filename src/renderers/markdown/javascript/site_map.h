#pragma once

#include "../addresses.h"
#include "scripts.h"

namespace doclint::markdown {

/// Where a source file is published. Addresses here leave out the site's base.
struct PageAddress {
  std::string url;
  /// What Docusaurus puts before each `/` link of a translated page, such as "/fr".
  std::string locale{};
  /// Its index in `SiteMap::sections`.
  std::size_t section = 0;
};

/// Pages that are published together, such as one version of the docs in one language.
struct Section {
  std::string url;
  /// Where its files are. A translation comes before the original.
  std::vector<std::string> directories;
  /// The instance of the Docusaurus plugin that builds it.
  std::string plugin{};
};

/// Addresses that may exist without a file of their name.
struct OpenRoute {
  /// `:name` or `[name]` in a segment stands for any one, and `*` or `[...name]` for all the rest.
  std::string pattern;
  Doubt doubt;
};

/// A link in a script, such as an entry of a sidebar.
struct SettingLink {
  std::string file;
  Link link;
  /// Set for one that is no URL, such as the id of a document.
  std::optional<Resolution> resolution{};
};

/// What a generator that is configured in JavaScript publishes, and where.
struct SiteMap {
  Generator generator;
  std::string directory;
  std::string configuration;
  std::string origin{};   ///< the scheme and host of the site's URL, if the settings give them
  std::string base = "/"; ///< starts and ends with a slash

  std::vector<Section> sections{};
  StringMap<PageAddress> pages{}; ///< by their file
  /// The file behind each address, by `route_key`. It is empty for one that has no source.
  StringMap<std::string> routes{};
  std::vector<std::string> static_directories{};
  std::vector<OpenRoute> open_routes{};
  StringMap<Doubt> redirects{}; ///< by `route_key`
  std::vector<SettingLink> setting_links{};
  /// By directory, whether a sidebar has to name its pages. The nearest one above a page decides.
  StringMap<bool> needs_sidebar_entry{};
  /// Files among the pages that are for readers of the repository.
  StringSet outside{};

  std::optional<Doubt> unknown_base{};
  std::optional<Doubt> unknown_routes{};
  std::optional<Doubt> unknown_ids{};
  /// A plugin that may add pages of its own.
  std::optional<Doubt> added_pages{};
  /// A plugin whose settings are computed may take its pages from any folder.
  bool has_unknown_sections = false;
  /// A Markdown plugin, which may turn a link to a file into one to its page.
  std::optional<Doubt> rewritten_links{};
  /// The fragment of a Markdown link goes through the rule for heading ids.
  bool slugs_fragments = false;
  /// A `.md` file is CommonMark. Docusaurus reads it as MDX unless it is told otherwise.
  bool is_md_plain = true;
  /// The directories into which a plugin's options say that it writes.
  std::vector<std::pair<std::string, Doubt>> written_directories{};

  void add_route(const std::string& url, const std::string& file);
  void add_page(const std::string& file, PageAddress address);
  void add_redirect(std::string_view from, Place cause);
  /// For a plugin that may add pages.
  void add_plugin(const JsValue& plugin, const ConfigScripts& scripts);
  /// Why a source file that is missing may be there when the site is built.
  std::optional<Doubt> doubt_of_file(const Context& run, const std::string& path) const;
  void set_address(const JsValue& url, const JsValue& base_path, const ConfigScripts& scripts);
  /// Does nothing unless `value` is a string.
  void add_setting_link(const JsValue& value, const ConfigScripts& scripts,
                        std::optional<Resolution> resolution = {});
  /// The section that has a directory above `file`; else null.
  const Section* section_holding(std::string_view file) const;
};

// Each is given the generator's configuration file, or VitePress's `.vitepress`.

/// Nothing where the settings show no plugin for docs, a blog or pages.
std::optional<SiteMap> docusaurus_map(const Context& run, const Entry& mark);
/// Nothing for an Astro site without Starlight.
std::optional<SiteMap> starlight_map(const Context& run, const Entry& mark);
SiteMap vitepress_map(const Context& run, const Entry& mark);

/// `/a/b` for `/a/b/`, `/a/b/index` and `/a/b/index.html`.
std::string route_key(std::string_view url);
/// `path` under `top`, with the final slash that it has.
std::string join_url(std::string_view top, std::string_view path);
bool matches_route(std::string_view pattern, std::string_view key);
/// The files under `directory` with one of these extensions, relative to it. Hidden files,
/// `node_modules` and folders outside the checkout are left out. Unlike `for_each_source`, it
/// enters symlinks and sees ignored files, as these generators do.
std::vector<std::string> files_under(const Context& run, const std::string& directory,
                                     std::string_view extensions);
/// Whether its name is in capitals, as that of `README.md` is.
bool is_for_repository(std::string_view file);
/// Takes out the paths that one of the literal globs in `list` matches.
void erase_matching(std::vector<std::string>& paths, const JsValue& list);
/// As `dead_unless_supplied`, but a file that git ignores gets no note: the build writes it.
Resolution dead_unless_written(const Context& run, const std::optional<Doubt>& doubt,
                               Problem missing, std::string_view written);
void keep_first(std::optional<Doubt>& doubt, std::optional<Doubt> other);

} // namespace doclint::markdown
