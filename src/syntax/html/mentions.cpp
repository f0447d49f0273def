#include "doclint/base/entities.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/html/page.h"

namespace doclint {

Mention mention_of(const HtmlLink& link, std::string_view text) {
  std::string tag = ascii_lower(link.tag_name.in(text));
  return {.kind = is_one_of(tag, "a area meta") ? MentionKind::link : MentionKind::resource,
          .target = decode_entities(replace_all(link.url.in(text), "\r\n", "\n")),
          .span = link.url,
          .whole = link.url,
          .role = std::move(tag)};
}

Mention mention_of_unclosed(const HtmlPage& page, std::string_view text) {
  Mention mention = mention_of(*page.unclosed, text);
  mention.kind = MentionKind::corrupt_url;
  mention.advice = "the quote around this URL is never closed";
  return mention;
}

void parse_html(const MappedText& html, Dialect dialect, Sink& sink) {
  HtmlPage page;
  scan_html(html.text(), page);
  const auto refer = [&](Mention mention) {
    mention.dialect = dialect;
    mention.span = mention.whole = html.to_file(mention.span);
    sink.refer(std::move(mention));
  };
  for (const Span anchor : page.anchors) {
    sink.define(decode_entities(anchor.in(html.text())), html.to_file(anchor));
  }
  for (const HtmlLink& link : page.links) {
    refer(mention_of(link, html.text()));
  }
  if (page.unclosed) {
    refer(mention_of_unclosed(page, html.text()));
  }
  for (const Span comment : page.comments) {
    sink.comment(html.to_file(comment));
  }
}

} // namespace doclint
