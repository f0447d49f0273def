#pragma once

#include "doclint/core/anchors.h"
#include "doclint/syntax/markdown/page.h"
#include "doclint/syntax/notebook/notebook.h"

namespace doclint::markdown {

/// A parsed Markdown file, with the HTML in it.
struct Page {
  std::vector<Link> links;
  PageAnchors anchors;
  MarkdownOutline outline;
};

/// Whether a generator's tag names a page, as `{% link a.md %}` does.
inline bool is_from_tag(const Link& link) {
  return is_one_of(link.role, "link_tag post_url ref site_url");
}
inline bool is_include(const Link& link) { return is_one_of(link.role, "include snippet"); }

Page read_page(const std::string& path, std::string_view text, MarkdownFlavor flavor);
/// Each Markdown cell is rendered by itself, so it shares no link definitions with the others.
Page read_page(const std::string& path, const Notebook& notebook, CellIds ids);

} // namespace doclint::markdown
