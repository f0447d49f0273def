#pragma once

#include "doclint/syntax/html/page.h"
#include "doclint/trace/sources.h"

namespace doclint::trace {

/// A built file with findings.
struct BuiltFile {
  std::string path;
  Format format;
  std::string_view text; ///< what the findings' spans index
  HtmlPage page{};       ///< empty for XML
  /// Sorted by position. A tracer gives them an `origin`, or says in `help` why they have none.
  std::span<Finding> findings{};
};

/// Knows the output of one generator. See src/engine/trace/tracers.inc.
class Tracer {
public:
  Tracer() = default;
  Tracer(const Tracer&) = delete;
  Tracer& operator=(const Tracer&) = delete;
  virtual ~Tracer() = default;

  /// False, with nothing done, for another generator's file. Any thread may call it.
  virtual bool trace(const BuiltFile& file) = 0;
};

/// What a tracer knows about a page.
struct PageClues {
  std::string_view generator = "the generator";
  /// The page's own source and includes, and their links in the order of the page.
  std::vector<const SourceFile*> own_sources{};
  WrittenLinks own_links{};
  /// The other files that may have put links on it.
  std::vector<SourceKind> other_kinds{};
  /// Says, from the start of its tag on, whether a link is surely the generator's.
  bool (*is_generated)(std::string_view markup) = nullptr;
  /// Where each member's documentation starts, in order.
  std::vector<std::pair<std::size_t, Member>> members{};
};

/// Traces the findings of an HTML page by their targets, their order and the words around them.
void trace_page(const BuiltFile& file, const PageClues& clues, Sources& sources, const Run& run);

/// Sets the origin, or lists the candidates in the help.
void apply_verdict(const Verdict& verdict, Finding& finding, const Run& run);
/// Says in the help that no author wrote this link.
void blame_generator(std::string_view generator, Finding& finding);

} // namespace doclint::trace
