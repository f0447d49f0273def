#pragma once

#include "doclint/links/draft_links.h"
#include "site.h"

namespace doclint::doxygen {

/// Judges the images, examples and diagrams that comments name. Any thread may use it.
class Attachments {
public:
  Attachments(const Setup& setup, const Site& site) : setup_(setup), site_(site) {}

  Draft resolve(const Link& resource) const;
  /// For the block `marker` of the example that is named `written`.
  Draft resolve_snippet(const std::string& written, const std::string& marker) const;
  /// Empty if the directories of the setting `key` lack it.
  std::string find(const std::string& written, std::string_view key) const;

private:
  /// The markers of an example, and how often each stands there.
  struct Markers {
    std::string text;
    StringMap<std::size_t> counts;
    std::vector<std::string> names;
    LazyNameIndex near_names;
  };

  Draft missing(const std::string& written, std::string_view key) const;
  Draft resolve_image(const Link& image) const;
  const Markers& markers_of(const std::string& path) const;

  const Setup& setup_;
  const Site& site_;
  mutable OnceMap<PathList> directories_;
  mutable OnceMap<Markers> markers_;
};

} // namespace doclint::doxygen
