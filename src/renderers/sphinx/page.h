#pragma once

#include "doclint/links/links.h"
#include "project_index.h"

namespace doclint::sphinx {

/// A source in the place where it is rendered, which is all that resolving its links needs.
struct Page {
  const Context& run;
  const Source& source;
  /// Null if GitHub or plain docutils renders it.
  const ProjectIndex* index = nullptr;
  /// What `/` means on GitHub.
  std::string root{};
  /// Set if it is written to become a part of some other document, as a changelog entry is.
  std::optional<Doubt> fragment{};

  /// For a link that only a Sphinx project could resolve, where `index` is null.
  Doubt no_project() const { return {Reason::no_project, {source.path()}}; }
  /// For a link whose meaning depends on the page that shows a doc comment.
  Doubt unknown_page() const { return {Reason::unknown_page, {source.path()}}; }
};

/// What may define a label, term or object that the project's sources lack. `name` is normalized,
/// and `type` is as an inventory has it.
std::optional<Supplier> supplier_of(const ProjectIndex& index, std::string_view name,
                                    std::string_view type = "label");
/// `dead_unless_supplied`, and a note's help says that the supplier may define the name.
Resolution missing_name(const std::optional<Supplier>& supplier, Problem problem,
                        std::string_view written);

/// Targets, footnotes, citations, substitutions, labels and terms.
Resolution resolve_name(const Page& page, const rst::DocumentLink& link);
/// Where a document, comment or inventory of the project defines the label.
std::optional<Target> find_label(const Page& page, std::string_view name);
/// `:doc:` and the entries of toctrees.
Resolution resolve_document(const Page& page, const rst::DocumentLink& link);
/// Set if a file with this stem is a document in a format that an extension reads, or a template of
/// one.
std::optional<Doubt> may_become_document(const Page& page, const std::string& stem);
/// Images, downloads and included files.
Resolution resolve_file(const Page& page, const rst::DocumentLink& link);
/// A URL that reaches the built page as it is written.
Resolution resolve_url(const Page& page, const rst::DocumentLink& link);
Resolution resolve_myst_link(const Page& page, const rst::DocumentLink& link);

/// Ids that docutils, Sphinx and themes make up: `id3`, `index-0`.
bool is_generated_id(std::string_view id);
/// Looks up the fragment of `url` on the page that Sphinx builds from `document`.
Resolution resolve_page_fragment(const Page& page, const std::string& document,
                                 std::string_view url);

} // namespace doclint::sphinx
