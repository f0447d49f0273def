#pragma once

#include "doclint/core/anchors.h"
#include "doclint/syntax/markdown/page.h"

namespace doclint::markdown {

/// A parsed Markdown file, with the HTML in it.
struct Page {
  std::vector<Mention> mentions;
  PageAnchors anchors;
  MarkdownOutline outline;
};

Page read_page(std::string_view text, MarkdownFlavor flavor);

} // namespace doclint::markdown
