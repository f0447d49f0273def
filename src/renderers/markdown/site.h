#pragma once

#include "doclint/base/strings.h"
#include "doclint/core/resolution.h"
#include "doclint/syntax/markdown/flavor.h"

#include <memory>
#include <vector>

namespace doclint::markdown {

class SiteModel;

/// A plugin, hook, preprocessor or setting that doclint does not run.
struct SiteExtension {
  std::string name; ///< as the configuration spells it
  Doubt doubt;
  bool may_add_pages = false;
  /// It may rewrite a page's links and add definitions, and not only replace its own tags.
  bool may_edit_pages = true;
  /// The file names among a hook's strings: it may write or edit those files.
  StringSet named_files{};
};

/// A site that a generator builds from Markdown, as far as its configuration tells.
struct Site {
  MarkdownFlavor flavor;
  /// The directory of its configuration.
  std::string directory;
  /// The file that shows it to be a site.
  Place configuration;
  /// The directories that hold its pages.
  std::vector<std::string> contents;
  /// Where its settings say that it is published: a URL, only the path of one, or nothing.
  std::string url{};
  /// Each release is published in a folder below `url`.
  bool is_versioned = false;
  /// The directories beside its pages whose files are copied to its top.
  std::vector<std::string> static_directories{};
  /// The top folders of its addresses, where the settings and not the directories name them.
  StringSet folders{};
  /// The routes of what the generator writes without a source, separated by spaces.
  std::string_view generated_routes =
      "404 feed.xml feed_rss_created.xml llms-full.txt llms.txt objects.inv sitemap.xml";
  /// The routes, some with a `#fragment`, that it forwards to other pages.
  StringMap<Place> redirects{};
  /// Set unless a page's address follows from its file's name.
  std::optional<Doubt> unknown_routes = Doubt{Reason::unknown_route, configuration};
  /// Set unless the generator reads `/` as the top of the pages, wherever the site is published.
  std::optional<Doubt> unknown_root = Doubt{Reason::unknown_root, configuration};
  /// The plugin through which `[text][name]` may name something on another page or site.
  std::optional<SiteExtension> shared_labels{};
  /// The setting that makes heading ids in a way that doclint does not know.
  std::optional<Doubt> unknown_ids{};
  /// Where snippets are looked up, and the setting that adds a directory which is not known.
  std::vector<std::string> snippet_directories{};
  std::optional<Doubt> snippet_paths{};
  /// Where its templates are, from `directory`.
  std::vector<std::string> template_directories{};
  /// The scripts that every page loads.
  std::vector<std::string> scripts{};
  /// The snippets that are appended to every page.
  std::vector<std::string> appended{};
  /// The title of a content tab, or a term of a definition list, gets an id.
  bool has_tab_ids = false;
  bool has_term_ids = false;
  /// VitePress makes a slug of a link's fragment as it does of a heading.
  bool slugs_fragments = flavor.generator == Generator::vitepress;
  /// Set where it is known which files the generator publishes, and at which addresses.
  std::shared_ptr<const SiteModel> model{};
  std::vector<SiteExtension> extensions{};
  /// The generator and all that extends its Markdown are known, so an edit's effect is too.
  bool has_known_syntax = false;
  /// `\[x\]` is a formula, not a pair of brackets.
  bool has_bracket_math = false;
  /// The settings that could not be parsed, and why.
  std::vector<std::pair<Place, std::string>> errors{};

  /// The one of `contents` that holds `path`; else empty.
  std::string_view content_holding(std::string_view path) const;
  /// The doubt of the first extension that may add the file at `path`.
  std::optional<Doubt> added_pages(std::string_view path = {}) const;
  /// The doubt of the first extension that may add a link definition or rewrite a link.
  std::optional<Doubt> added_names() const;
  /// The doubt of a plugin that turns notebooks into Markdown pages.
  std::optional<Doubt> converts_notebooks() const;
  /// The doubt of the first hook that names the file at `path`.
  std::optional<Doubt> hook_naming(std::string_view path) const;
};

/// `/a/b` for `/a/b/`, `/a/b.html`, `/a/b.md` and `/a/b/index.html`.
std::string route_of(std::string_view path);

} // namespace doclint::markdown
