#pragma once

#include "doclint/core/anchors.h"
#include "doclint/core/context.h"
#include "doclint/syntax/rst/embedded_rst.h"
#include "notebooks.h"
#include "project.h"
#include "targets.h"

#include <deque>
#include <map>
#include <set>

namespace doclint::sphinx {

/// A link whose problem showed while its document was read.
struct EarlyLink {
  rst::DocumentLink link;
  std::optional<Resolution> resolution{}; ///< empty for an include that was refused
};

struct SharedPart;

/// A parsed document with its includes spliced in, or the RST blocks of one C or C++ file.
struct Source {
  rst::Document document;
  /// One for each of `document.files`. The views are of `own_texts` or of the project's Includes.
  std::vector<std::string_view> texts;
  std::deque<std::string> own_texts;
  std::vector<EarlyLink> early_links;
  /// By the index of their file.
  std::multimap<std::uint32_t, const SharedPart*> shared_parts;
  /// The indexes of the files that it includes as markup, and not only as a listing.
  std::set<std::uint32_t> included_markup;
  std::optional<rst::Targets> targets;
  /// It comes from comments, so the page that will show it is not known.
  bool is_embedded = false;
  Markup markup = Markup::rst;
  /// Set if its text is that of a notebook, which is its `notebook_file`.
  std::unique_ptr<Notebook> notebook;
  std::uint32_t notebook_file = 0;
  std::optional<NotebookLink> nblink;
  Lazy<PageAnchors> anchors;

  const std::string& path() const { return document.files.front(); }
};

/// What the documents of one project include. Any thread may use it.
struct Includes {
  const Project& project;
  mutable OnceMap<std::string> texts{};
  /// Null for a text that has to be parsed within each document.
  mutable OnceMap<std::unique_ptr<SharedPart>> parts{};
};

/// `includes` is null for a file that docutils or GitHub renders alone.
std::unique_ptr<Source> read_document(const Context& run, std::string path, std::string text,
                                      const Includes* includes);
std::unique_ptr<Source> read_document(const Context& run, std::string path, Notebook notebook,
                                      const Includes& includes);
std::unique_ptr<Source> read_blocks(const Context& run, std::string path, std::string text,
                                    std::span<const EmbeddedRst> blocks, const Includes* includes);

/// The RST in the doc comments of a C or C++ file.
std::vector<EmbeddedRst> rst_blocks_of(std::string_view code);

/// False for a title in a notebook, to which nbsphinx gives Jupyter's id in place of docutils'.
inline bool has_own_id(const Source& source, const rst::Definition& definition) {
  return definition.kind != rst::Defines::title || source.markup != Markup::nbsphinx;
}

/// The ids of the page that `host` makes of a document. See also `resolve_page_fragment`.
PageAnchors page_anchors(const rst::Document& document, Host host);

} // namespace doclint::sphinx
