#pragma once

#include "site.h"

namespace doclint::doxygen {

/// Judges the images, examples and diagrams that comments name. Any thread may use it.
class Attachments {
public:
  Attachments(const Context& run, const Setup& setup, const Site& site)
      : run_(run), setup_(setup), site_(site) {}

  Resolution resolve(const Link& resource) const;
  /// For the block `marker` of the example that is named `written` in the file at `own_path`.
  Resolution resolve_snippet(const std::string& written, const std::string& marker,
                             const std::string& own_path) const;
  /// The file that `written` names in the directories of the setting `key`; else empty.
  std::string find(const std::string& written, std::string_view key) const;

private:
  Resolution missing(const std::string& written, std::string_view key) const;
  Resolution resolve_image(const Link& image) const;
  const PathList& directories(std::string_view key) const;
  const std::optional<Doubt>& doubt_about(std::string_view key) const;

  const Context& run_;
  const Setup& setup_;
  const Site& site_;
  mutable OnceMap<PathList> directories_;
  mutable OnceMap<std::optional<Doubt>> doubts_;
};

} // namespace doclint::doxygen
