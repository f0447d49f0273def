#pragma once

#include "projects.h"

#include "doclint/resolve/doxygen/attachments.h"
#include "doclint/resolve/doxygen/references.h"
#include "doclint/resolve/doxygen/source_site.h"

namespace doclint::doxygen {

/// All that a project's comments can link to. Making it reads each of the project's inputs.
class ProjectIndex {
public:
  ProjectIndex(const Run& run, const Project& project);

  /// Whether `resolve` has more to say about a mention than `--map-url` has.
  static bool decides(const Mention& mention);
  /// `previous` is the mention before it, and `page` comes from a PageFinder.
  Resolution resolve(const Mention& mention, const Mention* previous, const std::string& path,
                     const std::string& page) const;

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
