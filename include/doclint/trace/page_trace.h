#pragma once

#include "doclint/core/renderer.h"
#include "doclint/syntax/html/page.h"
#include "doclint/trace/sources.h"

namespace doclint::trace {

/// What a renderer knows about a page that it built.
struct PageClues {
  std::string_view generator = "the generator";
  /// The page's own source and includes, and their links in the order of the page.
  std::vector<const SourceText*> own_sources{};
  SourceLinks own_links{};
  /// The other files that may have put links on it.
  std::vector<SourceKind> other_kinds{};
  /// Says, from the start of its tag on, whether a link is surely the generator's.
  bool (*is_generated)(std::string_view markup) = nullptr;
  /// Where each member's documentation starts, in order.
  std::vector<std::pair<std::size_t, Member>> members{};
};

/// Traces the findings of an HTML page by their targets, their order and the words around them.
/// `page` is the scan of the file's text.
std::vector<Origin> trace_page(const Context& run, const BuiltFile& file, const HtmlPage& page,
                               const PageClues& clues);
HtmlPage scan_built_page(const BuiltFile& file);

/// The place that was chosen, or else help that lists the candidates.
Origin origin_of(const Context& run, const Match& match);
/// For a link that no author wrote.
Origin made_by(std::string_view generator);

} // namespace doclint::trace
