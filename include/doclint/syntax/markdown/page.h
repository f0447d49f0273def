#pragma once

#include "doclint/core/sink.h"
#include "doclint/syntax/markdown/flavor.h"

#include <optional>
#include <string>
#include <vector>

namespace doclint {

/// What is known of a page once all of it is read.
struct MarkdownOutline {
  /// The labels of its link definitions.
  std::vector<std::string> labels;
  /// Where a generator or a template engine first inserts text, which may hold headings and
  /// definitions. A page that could not be parsed has this at its start.
  std::optional<std::uint32_t> first_insertion{};
  /// It holds template tags or other syntax that was not written for GitHub.
  bool has_generator_syntax = false;
};

/// `parse_markdown` for a whole file. It also reports a footnote that is not defined, as a `name`
/// with the role "footnote", and the files that a generator includes, each as a `resource` with
/// the role "include" (mdBook) or "snippet" (MkDocs).
MarkdownOutline parse_markdown_page(std::string_view text, MarkdownFlavor flavor, Sink& sink);

} // namespace doclint
