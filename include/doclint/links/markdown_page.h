#pragma once

#include "doclint/core/anchors.h"
#include "doclint/syntax/markdown/page.h"

namespace doclint::markdown {

/// A parsed Markdown file, with the HTML in it.
struct Page {
  std::vector<Link> links;
  PageAnchors anchors;
  MarkdownOutline outline;
};

Page read_page(const std::string& path, std::string_view text, MarkdownFlavor flavor);

} // namespace doclint::markdown
