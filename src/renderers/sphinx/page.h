#pragma once

#include "doclint/links/draft_links.h"
#include "project_index.h"

namespace doclint::sphinx {

/// A source in the place where it is rendered, which is all that resolving its references needs.
struct Page {
  const Context& run;
  const Source& source;
  /// Null if GitHub or plain docutils renders it.
  const ProjectIndex* index = nullptr;
  /// What `/` means on GitHub.
  std::string root{};
  /// It is written to become a part of some other document, as a changelog entry is.
  bool is_fragment = false;
};

/// Targets, footnotes, citations, substitutions, labels and terms.
Draft resolve_name(const Page& page, const rst::Reference& reference);
/// Whether any document, comment or inventory of the project has the label.
bool has_label(const Page& page, std::string_view name);
/// `:doc:` and the entries of toctrees.
Draft resolve_document(const Page& page, const rst::Reference& reference);
/// Whether a file with this stem is a document in a format that is not known, or is made into one.
bool may_become_document(const Page& page, const std::string& stem);
/// Images, downloads and included files.
Draft resolve_file(const Page& page, const rst::Reference& reference);
/// A URL that reaches the built page as it is written.
Draft resolve_url(const Page& page, const rst::Reference& reference);
Draft resolve_myst_link(const Page& page, const rst::Reference& reference);

/// Looks up the fragment of `url` on the page that Sphinx builds from `target`.
Draft resolve_page_fragment(const Page& page, const Source* target, std::string_view url);

} // namespace doclint::sphinx
