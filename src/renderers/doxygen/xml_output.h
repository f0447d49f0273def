#pragma once

#include "doclint/symbols/cpp/projects.h"

#include "xml_site.h"

namespace doclint::doxygen {

/// The site that the XML in `directory` describes. `setup` must outlive it.
std::unique_ptr<XmlSite> read_xml_site(const Context& run, const Setup& setup,
                                       const std::string& directory);

/// One directory of Doxygen's XML, with the settings that made it.
class XmlOutput {
public:
  XmlOutput(const Context& run, const Projects& projects, const std::string& directory);

  const Project& project() const { return project_; }
  const XmlSite& site() const { return *site_; }

private:
  Project project_;
  std::unique_ptr<XmlSite> site_;
};

/// The directory with the `index.xml` that lists the compound file at `path`.
std::string xml_directory_of(const FileTree& tree, std::string_view path);

} // namespace doclint::doxygen
