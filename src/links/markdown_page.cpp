#include "doclint/links/markdown_page.h"

#include "doclint/base/entities.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/markdown/mdx.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// GitHub's script scrolls to the `name` of any element, where a browser heeds only that of `<a>`.
void add_name_attributes(std::string_view html, StringSet& ids) {
  constexpr std::string_view attribute = "name=";
  bool is_in_tag = false;
  for (std::size_t at = 1; at < html.size(); ++at) {
    is_in_tag = html[at] != '>' && (is_in_tag || (html[at - 1] == '<' && is_alpha(html[at])));
    if (!is_in_tag || !is_space(html[at - 1]) ||
        !starts_ignoring_case(html.substr(at), attribute)) {
      continue;
    }
    at += attribute.size();
    const bool is_quoted = contains("\"'", char_at(html, at));
    const std::size_t begin = at + (is_quoted ? 1 : 0);
    const std::size_t end = is_quoted ? html.find(html[at], begin) : html.find_first_of(" \n>", at);
    ids.insert(decode_entities(html.substr(begin, end - begin)));
    at = std::min(end, html.size()) - 1;
  }
}

/// `[a]({% link a.md %})` is one link: that of the tag, which tells where it leads.
void drop_links_around_tags(std::vector<Link>& links) {
  std::vector<std::uint32_t> tags;
  for (const Link& link : links) {
    if (is_from_tag(link)) {
      tags.push_back(link.span.begin);
    }
  }
  std::ranges::sort(tags);
  std::erase_if(links, [&](const Link& link) {
    const auto tag = std::ranges::lower_bound(tags, link.span.begin);
    return tag != tags.end() && *tag < link.span.end && !is_from_tag(link);
  });
}

class PageSink : public Sink {
public:
  PageSink(Page& page, MarkdownFlavor flavor) : page_(page), flavor_(flavor) {}

  void refer(Link link) override { page_.links.push_back(std::move(link)); }
  void define(std::string_view anchor, Span /*span*/) override {
    page_.anchors.ids.emplace(anchor);
  }
  void embed(const MappedText& html, Dialect /*dialect*/) override {
    parse_html(html, Dialect::markdown, *this);
    if (!flavor_.is_site()) {
      add_name_attributes(html.text(), page_.anchors.ids);
    }
  }

private:
  Page& page_;
  MarkdownFlavor flavor_;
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
  PageSink sink(page, flavor);
  page.outline = flavor.is_mdx || is_mdx_file(path) ? parse_mdx_page(text, flavor, sink)
                                                    : parse_markdown_page(text, flavor, sink);
  if (flavor.is_site()) {
    drop_links_around_tags(page.links);
  } else {
    add_github_spellings(page.anchors.ids);
  }
  page.anchors.file = path;
  if (const std::optional<std::uint32_t> insertion = page.outline.first_insertion()) {
    page.anchors.doubt = Doubt{Reason::unread_text, {path, *insertion}};
  }
  return page;
}

Page read_page(const std::string& path, const Notebook& notebook, CellIds ids) {
  Page page;
  const MarkdownFlavor flavor{.cell_ids = ids};
  PageSink sink(page, flavor);
  for (const Cell& cell : notebook.cells) {
    if (cell.kind == Cell::Kind::markdown) {
      const MappedText text = MappedText::view(cell.span.in(notebook.text.text()), cell.span.begin);
      MarkdownOutline outline = parse_markdown_page(text, flavor, sink);
      std::ranges::move(outline.labels, std::back_inserter(page.outline.labels));
      page.outline.has_generator_syntax |= outline.has_generator_syntax;
    }
  }
  page.anchors.file = path;
  return page;
}

} // namespace doclint::markdown
