#pragma once

#include "doclint/base/once_map.h"
#include "doclint/fs/file_tree.h"
#include "doclint/fs/ignore_rules.h"
#include "doclint/links/links.h"
#include "doclint/syntax/markdown/flavor.h"

#include <vector>

namespace doclint {

/// A site that a generator builds from Markdown, as far as its configuration tells.
struct MarkdownSite {
  MarkdownFlavor flavor;
  /// Where the configuration is.
  std::string directory;
  /// The directories that hold its pages.
  std::vector<std::string> contents;
  /// The routes, some with a `#fragment`, that it forwards to other pages.
  StringSet redirects{};
  /// A page's address follows from its file's name, so a link to no file is dead.
  bool has_plain_routes = false;
  /// Jekyll's configuration gives pages other addresses.
  bool has_permalinks = false;
  /// The generator reads `/` as the top of the pages, wherever the site is published.
  bool has_rooted_links = false;
  /// `[text][name]` may name something on another page or in another project.
  bool has_shared_labels = false;
  /// Snippets are looked up in directories that the configuration lists.
  bool has_snippet_paths = false;
  /// A plugin runs that may add pages.
  bool may_add_pages = false;
  /// A plugin runs that may add anchors and link definitions.
  bool may_add_names = false;
  /// The generator and all that extends its Markdown are known, so an edit's effect is too.
  bool has_known_syntax = false;
  /// `\[x\]` is a formula, not a pair of brackets.
  bool has_bracket_math = false;

  /// The one of `contents` that holds `path`; else empty.
  std::string_view content_holding(std::string_view path) const;
  bool redirects_from(std::string_view page, std::string_view anchor) const;
};

/// Finds sites and follows their links. Any thread may use it.
class MarkdownSites {
public:
  explicit MarkdownSites(const FileTree& tree) : tree_(tree) {}

  /// The site that `page` belongs to; null if only GitHub renders it.
  const MarkdownSite* site_of(const std::string& page, std::string_view text);

  /// The site around `page`, if a generator that we do not know builds one.
  const MarkdownSite& implied_site_of(const std::string& page);

  /// Where the decoded `path` of a link leads on the site, when it names no file as it stands.
  Destination follow(std::string_view path, const std::string& page, const MarkdownSite& site);

  /// Whether git ignores `path`, as it does a page that the build writes.
  bool is_build_product(const std::string& path);

private:
  const MarkdownSite* configured_site_of(const std::string& page);
  const std::vector<MarkdownSite>& sites_in(std::string_view directory);
  const StringMap<const Entry*>& permalinks_of(const MarkdownSite& site);

  const FileTree& tree_;
  OnceMap<std::vector<MarkdownSite>> sites_;
  OnceMap<MarkdownSite> implied_sites_;
  OnceMap<MarkdownSite> github_pages_;
  OnceMap<StringMap<const Entry*>> permalinks_;
  OnceMap<IgnoreRules> ignore_rules_;
};

} // namespace doclint
