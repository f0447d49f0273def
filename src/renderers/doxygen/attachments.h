#pragma once

#include "site.h"

namespace doclint::doxygen {

/// Judges the images, examples and diagrams that comments name. Any thread may use it.
class Attachments {
public:
  Attachments(const SharedFiles& shared, const Setup& setup, const Site& site)
      : shared_(shared), setup_(setup), site_(site) {}

  Resolution resolve(const Link& resource) const;
  /// For the block `marker` of the example that is named `written`.
  Resolution resolve_snippet(const std::string& written, const std::string& marker) const;
  /// The file that `written` names in the directories of the setting `key`; else empty.
  std::string find(const std::string& written, std::string_view key) const;

private:
  Resolution missing(const std::string& written, std::string_view key) const;
  Resolution resolve_image(const Link& image) const;
  const PathList& directories(std::string_view key) const;

  const SharedFiles& shared_;
  const Setup& setup_;
  const Site& site_;
  mutable OnceMap<PathList> directories_;
};

} // namespace doclint::doxygen
