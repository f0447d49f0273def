#include "doclint/links/markdown_page.h"

#include "doclint/syntax/html/html.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

class PageSink : public Sink {
public:
  explicit PageSink(Page& page) : page_(page) {}

  void refer(Link link) override { page_.links.push_back(std::move(link)); }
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

Page read_page(const std::string& path, std::string_view text, MarkdownFlavor flavor) {
  Page page;
  PageSink sink(page);
  page.outline = parse_markdown_page(text, flavor, sink);
  if (!flavor.is_site()) {
    add_github_spellings(page.anchors.ids);
  }
  page.anchors.file = path;
  if (page.outline.first_insertion) {
    page.anchors.doubt = Doubt{Reason::unread_text, {path, *page.outline.first_insertion}};
  }
  return page;
}

} // namespace doclint::markdown
