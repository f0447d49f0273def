#include "doclint/links/markdown_page.h"

#include "doclint/links/markdown_anchors.h"
#include "doclint/syntax/html/html.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

class PageSink : public Sink {
public:
  explicit PageSink(Page& page) : page_(page) {}

  void refer(Mention mention) override { page_.mentions.push_back(std::move(mention)); }
  void define(std::string_view anchor, Span /*span*/) override {
    page_.anchors.ids.emplace(anchor);
  }
  void embed(const MappedText& html, Dialect /*dialect*/) override {
    parse_html(html, Dialect::markdown, *this);
  }

private:
  Page& page_;
};

/// GitHub lowers the case of an author's ids, and puts its prefix on those that lack it.
void add_github_spellings(StringSet& ids) {
  constexpr std::string_view prefix = "user-content-";
  StringSet spellings;
  for (const std::string& id : ids) {
    if (id.starts_with(prefix) || std::ranges::any_of(id, is_upper)) {
      spellings.insert(ascii_lower(id).substr(id.starts_with(prefix) ? prefix.size() : 0));
    }
  }
  ids.merge(spellings);
}

} // namespace

Page read_page(std::string_view text, MarkdownFlavor flavor) {
  Page page;
  PageSink sink(page);
  page.outline = parse_markdown_page(text, flavor, sink);
  if (!flavor.is_site()) {
    add_github_spellings(page.anchors.ids);
  }
  page.anchors.complete = !page.outline.has_insertions;
  return page;
}

} // namespace doclint::markdown

doclint::PageAnchors doclint::markdown_anchors(std::string_view text) {
  return markdown::read_page(text, {}).anchors;
}
