#pragma once

#include "doclint/base/strings.h"
#include "doclint/core/resolution.h"

#include <functional>
#include <vector>

namespace doclint {

/// A site that a renderer builds from sources, as a full URL into it meets it.
struct PublishedSite {
  /// The directory of its configuration.
  std::string directory;
  /// The directories whose files are published at its top, that of its pages first.
  std::vector<std::string> contents;
  /// Where its settings say that it is published: a URL, only the path of one, or nothing.
  std::string url;
  /// Where they say so; else the configuration file.
  Place settings;
  /// Set if each release is published in a folder of its own below `url`.
  bool is_versioned = false;
  /// Judges an address such as `/guide/#setup`, where `/` is the top of the site. A suggestion is
  /// an address too. Any thread may call it.
  std::function<Resolution(const std::string& address)> resolve{};
  /// Folders at its top that hold pages, beside those that `contents` have.
  StringSet folders{};
};

} // namespace doclint
