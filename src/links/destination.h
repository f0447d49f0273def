#pragma once

#include "doclint/links/links.h"

namespace doclint {

/// A URL turned into a path, before the disk is asked.
struct LocalPath {
  std::string path;
  Host host;
  bool names_directory; ///< it ends in a slash
  /// What a did-you-mean starts with, and the directory that this stands for.
  std::string prefix;
  std::string start;
};

/// A doubt for a URL of another site, or one that cannot be judged.
std::variant<LocalPath, Doubt> local_path_of(std::string_view url, const LinkContext& context,
                                             const Settings& settings);

/// The file that the host serves for it, or null.
const Entry* served_file(const LocalPath& local, const FileTree& tree, const Settings& settings);

} // namespace doclint
