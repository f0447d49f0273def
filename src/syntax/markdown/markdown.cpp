#include "doclint/syntax/markdown/markdown.h"

#include "document.h"
#include "generator_tags.h"

#include <algorithm>

namespace doclint {
namespace {

bool read_document(const markdown::Source& source, markdown::Document& document, Sink& sink) {
  if (!markdown::read_blocks(source, document)) {
    Link failure = source.link(LinkKind::unreadable, {}, {});
    failure.advice = "the Markdown parser ran out of memory";
    sink.refer(std::move(failure));
    return false;
  }
  document.finish();
  return true;
}

} // namespace

void parse_markdown(const MappedText& markdown, Dialect dialect, Sink& sink) {
  const markdown::Source source(markdown, dialect, {});
  markdown::Document document(source, sink);
  read_document(source, document, sink);
}

std::optional<std::uint32_t> MarkdownOutline::first_insertion() const {
  const auto first = std::ranges::find_if(insertions, [](const Insertion& insertion) {
    return insertion.kind != Insertion::Kind::element;
  });
  return first != insertions.end() ? std::optional(first->span.begin) : std::nullopt;
}

MarkdownOutline parse_markdown_page(std::string_view text, MarkdownFlavor flavor, Sink& sink) {
  return parse_markdown_page(MappedText::view(text), flavor, sink);
}

MarkdownOutline parse_markdown_page(const MappedText& page, MarkdownFlavor flavor, Sink& sink) {
  const markdown::Source source(page, Dialect::markdown, flavor);
  markdown::Document document(source, sink);
  if (!read_document(source, document, sink)) {
    return {.insertions = {{Insertion::Kind::tag, {}}}};
  }
  markdown::scan_generator_tags(source, sink);
  return document.outline();
}

} // namespace doclint
