#pragma once

#include "doclint/symbols/cpp/projects.h"

#include "attachments.h"
#include "references.h"
#include "source_site.h"

namespace doclint::doxygen {

struct MentionPlace {
  const std::string& path;
  const std::string& page; ///< from a PageFinder
  const Mention* previous; ///< in the same comment; may be null
  bool is_conditional;     ///< under an `#if` that may be off
};

/// All that a project's comments can link to. Making it reads each of the project's inputs.
class ProjectIndex {
public:
  ProjectIndex(const Run& run, const Project& project);

  /// Whether `resolve` has more to say about a mention than `--map-url` has.
  static bool decides(const Mention& mention);
  Resolution resolve(const Mention& mention, const MentionPlace& place) const;
  bool has_xml() const { return xml_ != nullptr; }

private:
  void read_inputs(const Run& run, std::span<const std::string> paths);
  void read_tag_files();
  Resolution resolve_page_link(const std::string& target, const std::string& path) const;

  const Project& project_;
  Names names_;
  TagNames tags_;
  SourceSite site_;
  Attachments attachments_;
  std::unique_ptr<XmlSite> xml_;
  std::optional<References> references_;
};

} // namespace doclint::doxygen
