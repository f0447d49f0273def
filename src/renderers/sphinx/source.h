#pragma once

#include "doclint/core/anchors.h"
#include "doclint/core/context.h"
#include "doclint/links/draft_links.h"
#include "doclint/syntax/rst/embedded_rst.h"
#include "project.h"
#include "targets.h"

#include <deque>

namespace doclint::sphinx {

/// A reference that was decided while its document was read.
struct Verdict {
  rst::Reference reference;
  Draft resolution;
};

/// A parsed document with its includes spliced in, or the RST blocks of one C or C++ file.
struct Source {
  rst::Document document;
  std::deque<std::string> texts; ///< one for each of `document.files`
  std::vector<Verdict> verdicts;
  std::optional<rst::Targets> targets;
  /// It comes from comments, so the page that will show it is not known.
  bool is_embedded = false;
  Lazy<PageAnchors> anchors;

  const std::string& path() const { return document.files.front(); }
};

/// `project` is null for a file that docutils or GitHub renders alone.
std::unique_ptr<Source> read_document(const Context& run, std::string path, std::string text,
                                      const Project* project);
std::unique_ptr<Source> read_blocks(const Context& run, std::string path, std::string text,
                                    std::span<const EmbeddedRst> blocks, const Project* project);

/// The RST in the doc comments of a C or C++ file.
std::vector<EmbeddedRst> rst_blocks_of(std::string_view code);

/// The ids of the page that `host` makes of a document.
PageAnchors page_anchors(const rst::Document& document, Host host);

} // namespace doclint::sphinx
