#pragma once

#include "doclint/links/draft_links.h"
#include "doclint/symbols/cpp/projects.h"

#include "attachments.h"
#include "references.h"
#include "source_site.h"

namespace doclint::doxygen {

struct LinkPlace {
  const std::string& path;
  const std::string& page; ///< from a PageFinder
  const Link* previous;    ///< in the same comment; may be null
  bool is_conditional;     ///< under an `#if` that may be off
};

/// All that a project's comments can link to. Making it reads each of the project's inputs.
class ProjectIndex {
public:
  ProjectIndex(const Context& run, const Project& project);

  /// Whether `resolve` has more to say about a link than `--map-url` has.
  static bool decides(const Link& link);
  Draft resolve(const Link& link, const LinkPlace& place) const;
  bool has_xml() const { return xml_ != nullptr; }

private:
  void read_inputs(const Context& run, std::span<const std::string> paths);
  void read_tag_files();
  Draft resolve_page_link(const std::string& target, const std::string& path) const;

  const Project& project_;
  Names names_;
  TagNames tags_;
  SourceSite site_;
  Attachments attachments_;
  std::unique_ptr<XmlSite> xml_;
  std::optional<References> references_;
};

} // namespace doclint::doxygen
