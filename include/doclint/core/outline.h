#pragma once

#include "doclint/core/format.h"

#include <string>
#include <vector>

namespace doclint {

/// What a renderer knows of one project that its links do not show. The engine finds the orphans.
struct Outline {
  /// That of its pages. No file outside a built project uses its pictures by name.
  Format format;
  /// Where its pages and settings are. A run that leaves out one of these does not judge it.
  std::vector<std::string> extent{};
  /// The files that a reader comes to without a link: the start page, the navigation, and pages
  /// that the generator lists by itself or that are meant to stand alone.
  std::vector<std::string> roots{};
  /// The pages that something must lead to.
  std::vector<std::string> pages{};
  /// From one file to another, where a link's one target does not tell, as with a pattern.
  std::vector<std::pair<std::string, std::string>> steps{};
  /// The directories whose pictures are there to be used, but for those in `other_directories`.
  std::vector<std::string> picture_directories{};
  std::vector<std::string> other_directories{};
  /// The files and directories whose templates, scripts and settings may lead to a page.
  std::vector<std::string> machinery{};
};

} // namespace doclint
