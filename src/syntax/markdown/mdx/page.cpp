#include "doclint/syntax/markdown/mdx.h"

#include "doclint/base/entities.h"
#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint {
namespace {

Link mdx_link(std::string_view text, LinkKind kind, std::string_view target,
              std::string_view role) {
  const Span span = span_within(text, target);
  return {.kind = kind,
          .dialect = Dialect::markdown,
          .target = decode_entities(target),
          .span = span,
          .whole = span,
          .role = std::string(role)};
}

/// A bundler finds code under other names and in packages, so only other files are links.
void report_import(std::string_view text, std::string_view module, Sink& sink) {
  const bool is_path =
      module.starts_with("./") || module.starts_with("../") || module.starts_with("@site/");
  if (is_path && is_one_of(ascii_lower(extension_of(module)),
                           ".avif .gif .jpeg .jpg .md .mdx .mp4 .pdf .png .svg .webm .webp")) {
    sink.refer(mdx_link(text, LinkKind::resource, module, "import"));
  }
}

bool is_address(const JsxElement& element, std::string_view attribute) {
  return is_one_of(attribute, "href poster src") || (attribute == "to" && element.is_component());
}

void report_attributes(std::string_view text, const JsxElement& element, Sink& sink) {
  for (const auto& [name, value, kind] : element.attributes) {
    if (kind == JsxAttribute::Kind::required) {
      report_import(text, value, sink);
    } else if (is_address(element, name) && !value.empty()) {
      Link link = mdx_link(text, is_one_of(name, "href to") ? LinkKind::link : LinkKind::resource,
                           value, element.name);
      // Spelled as a placeholder, a computed address is counted as unjudged.
      link.target = kind == JsxAttribute::Kind::computed ? "${" + link.target + "}" : link.target;
      sink.refer(std::move(link));
    } else if (kind == JsxAttribute::Kind::literal &&
               (name == "id" || (name == "name" && element.name == "a"))) {
      sink.define(decode_entities(value), span_within(text, value));
    }
  }
}

} // namespace

MarkdownOutline parse_mdx_page(std::string_view text, MarkdownFlavor flavor, Sink& sink) {
  const MdxParts parts = split_mdx(text);
  flavor.is_mdx = true;
  MarkdownOutline outline = parse_markdown_page(parts.markdown, flavor, sink);
  outline.insertions.clear();
  if (const std::optional<std::uint32_t> at = parts.computed_heading) {
    outline.insertions.push_back({Insertion::Kind::heading, {*at, *at}});
  }
  outline.has_generator_syntax = true;
  StringSet documents;
  for (const JsImport& name : parts.imports) {
    report_import(text, name.module, sink);
    if (format_of(name.module) == Format::markdown) {
      documents.emplace(name.local);
    }
  }
  for (const JsxElement& element : parts.elements) {
    report_attributes(text, element, sink);
    if (documents.contains(element.name)) {
      outline.insertions.push_back({Insertion::Kind::tag, span_within(text, element.name)});
    }
    for (const JsxAttribute& attribute : element.attributes) {
      if (element.is_component() && !is_address(element, attribute.name)) {
        const Span span(span_within(text, attribute.name).begin,
                        span_within(text, attribute.value).end);
        outline.insertions.push_back({Insertion::Kind::element, span});
      }
    }
  }
  std::ranges::sort(outline.insertions, {}, &Insertion::span);
  for (const Span comment : parts.comments) {
    sink.comment(comment);
  }
  return outline;
}

} // namespace doclint
