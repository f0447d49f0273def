#pragma once

#include "doclint/core/checked_file.h"

namespace doclint {

/// A link that does not hold, and that the change may have broken.
struct WaitingLink {
  ResolvedLink resolved;
  /// What it led to at the old commit, if it held there.
  std::optional<Target> old_target{};
  /// Ways to write it that may lead there again.
  std::vector<std::string> respellings{};
  /// The one of those that does.
  std::string mended{};
};

/// The links of a file that are judged only once their past is known.
struct WaitingFile {
  std::string path;
  std::string old_path;
  std::string text;
  Format format;
  std::size_t renderer;
  std::vector<WaitingLink> links{};
};

} // namespace doclint
