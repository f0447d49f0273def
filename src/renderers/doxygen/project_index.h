#pragma once

#include "doclint/symbols/cpp/projects.h"

#include "attachments.h"
#include "name_resolver.h"
#include "source_site.h"

namespace doclint::doxygen {

/// What surrounds a link in its file.
struct LinkPlace {
  const std::string& path;
  const std::string& page; ///< from a PageFinder
  const CommentScope& scope;
  const Link* previous;                  ///< in the same comment; may be null
  const std::optional<Doubt>& condition; ///< an `#if` around the comment that may be off
};

/// All that a project's comments can link to. Making it reads each of the project's inputs.
class ProjectIndex {
public:
  ProjectIndex(const Context& run, const Project& project);

  /// Whether resolving the link needs the index, as names and local URLs do.
  static bool decides(const Link& link);
  Resolution resolve(const Link& link, const LinkPlace& place) const;
  bool has_xml() const { return xml_ != nullptr; }

private:
  void read_inputs(const Context& run, std::span<const std::string> paths);
  /// `prefix` is that of the insertions around this one, and `open` holds their files.
  void insert(const Declaration& insertion, const std::string& page, const std::string& path,
              const std::string& prefix, std::vector<std::string>& open);
  void read_tag_files(const SharedFiles& shared);
  Resolution resolve_page_link(const std::string& target, const std::string& path) const;

  const Project& project_;
  Names names_;
  StringSet inserted_;
  SourceSite site_;
  Attachments attachments_;
  std::unique_ptr<XmlSite> xml_;
  std::optional<NameResolver> name_resolver_;
};

} // namespace doclint::doxygen
