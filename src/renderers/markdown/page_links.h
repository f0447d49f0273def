#pragma once

#include "doclint/core/context.h"
#include "doclint/links/draft_links.h"
#include "doclint/links/github.h"
#include "sites.h"

namespace doclint::markdown {

/// Whether a target is one typo away from its suggestion, which no plugin is likely to explain.
bool is_slip(const Link& link, const Draft& resolution);

/// Resolves the links of Markdown pages. Any thread may use it.
class PageLinks {
public:
  explicit PageLinks(const Context& run) : run_(run), sites_(run.tree()) {}

  /// The site that a page belongs to; null if only GitHub renders it.
  const MarkdownSite* site_of(const std::string& path, std::string_view text) {
    return sites_.site_of(path, text);
  }

  /// The pages of a site are read on GitHub too, so a link to a file that exists is never dead.
  Draft on_site(const Link& link, const LinkContext& context, const MarkdownSite& site);
  /// Whether some generator would lead the link to a page, as `./setup` to `setup.md`.
  bool is_route(const Link& link, const LinkContext& context);

private:
  Draft included_file(const Link& include, const LinkContext& context, const MarkdownSite& site);
  Draft site_fragment(std::string_view url, const Entry& file, const LinkContext& context,
                      const MarkdownSite& site);

  const Context& run_;
  MarkdownSites sites_;
  OnceMap<PageAnchors> site_anchors_;
};

} // namespace doclint::markdown
