#include "doclint/base/entities.h"
#include "doclint/base/strings.h"
#include "doclint/base/url.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/html/page.h"

namespace doclint {

Link link_of(const HtmlLink& link, std::string_view text) {
  std::string tag = ascii_lower(link.tag_name.in(text));
  std::string target = decode_entities(replace_all(link.url.in(text), "\r\n", "\n"));
  const bool is_hint = tag == "link" && split_url(target).path.size() <= 1;
  return {.kind = is_one_of(tag, "a area meta") ? LinkKind::link : LinkKind::resource,
          .target = std::move(target),
          .span = link.url,
          .whole = link.url,
          .is_connection_hint = is_hint,
          .role = std::move(tag)};
}

Link link_of_unclosed(const HtmlPage& page, std::string_view text) {
  Link link = link_of(*page.unclosed, text);
  link.kind = LinkKind::corrupt_url;
  link.advice = "the quote around this URL is never closed";
  return link;
}

void parse_html(const MappedText& html, Dialect dialect, Sink& sink) {
  HtmlPage page;
  scan_html(html.text(), page);
  const auto refer = [&](Link link) {
    link.dialect = dialect;
    link.span = link.whole = html.to_file(link.span);
    sink.refer(std::move(link));
  };
  for (const Span anchor : page.anchors) {
    sink.define(decode_entities(anchor.in(html.text())), html.to_file(anchor));
  }
  for (const HtmlLink& link : page.links) {
    refer(link_of(link, html.text()));
  }
  if (page.unclosed) {
    refer(link_of_unclosed(page, html.text()));
  }
  for (const Span comment : page.comments) {
    sink.comment(html.to_file(comment));
  }
}

} // namespace doclint
