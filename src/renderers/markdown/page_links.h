#pragma once

#include "doclint/core/context.h"
#include "doclint/core/link.h"
#include "sites.h"

namespace doclint::markdown {

/// Whether a target is one typo away from its suggestion, which no plugin is likely to explain.
bool is_slip(const Mention& mention, const Resolution& resolution);

/// Resolves the links of Markdown pages. Any thread may use it.
class PageLinks {
public:
  explicit PageLinks(Run& run) : run_(run), sites_(run.tree()) {}

  /// The site that a page belongs to; null if only GitHub renders it.
  const MarkdownSite* site_of(const std::string& path, std::string_view text) {
    return sites_.site_of(path, text);
  }

  Resolution on_github(const Mention& link, const LinkContext& context) const;
  /// The pages of a site are read on GitHub too, so a link to a file that exists is never dead.
  Resolution on_site(const Mention& link, const LinkContext& context, const MarkdownSite& site);
  /// Whether some generator would lead the link to a page, as `./setup` to `setup.md`.
  bool is_route(const Mention& link, const LinkContext& context);

private:
  /// GitHub shows a directory's README below its files.
  Resolution directory_fragment(std::string_view url, const LinkContext& context) const;
  Resolution included_file(const Mention& include, const LinkContext& context,
                           const MarkdownSite& site);
  Resolution site_fragment(std::string_view url, const Entry& file, const LinkContext& context,
                           const MarkdownSite& site);

  Run& run_;
  MarkdownSites sites_;
  OnceMap<PageAnchors> site_anchors_;
};

} // namespace doclint::markdown
