#pragma once

#include "doclint/trace/page_trace.h"

namespace doclint::trace {

/// Finds the document that a page was built from, for generators that keep a document's path.
/// Any thread may use it.
class PageSources {
public:
  explicit PageSources(const Context& run);

  /// Null if there is none, or if two fit equally well.
  const SourceText* document_of(const std::string& page, const std::string& site) const;
  /// Where the documents of a site lie: the directory that accounts for most of its pages.
  /// Empty if there is none, or if two do equally well.
  const std::string& root_of(const std::string& site) const;

  /// Adds a document with what it includes.
  void add_own_source(const SourceText& document, const std::string& root, PageClues& clues) const;

private:
  /// The documents that may be this page, each with the root that it would then have.
  std::vector<std::pair<std::string, std::string>> documents_for(const std::string& page,
                                                                 const std::string& site) const;

  const Context& run_;
  const Sources& sources_;
  /// By the last part of their path, without its extension or a final `index`.
  StringMap<std::vector<std::string_view>> documents_;
  mutable OnceMap<std::string> roots_;
};

} // namespace doclint::trace
