#pragma once

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

/// Services know a file by its real path in the repository, not by a link to it.
class RepositoryPaths {
public:
  RepositoryPaths(const FileTree& tree, const std::string& root)
      : tree_(tree), root_(root), real_root_(tree.real_path(root)) {}

  const std::string& of(const std::string& path) {
    std::string& relative = known_[path];
    if (relative.empty()) {
      const std::string real = tree_.real_path(path);
      relative = is_within(real, real_root_) ? relative_path(real, real_root_)
                                             : relative_path(path, root_);
    }
    return relative;
  }

private:
  const FileTree& tree_;
  std::string root_;
  std::string real_root_;
  StringMap<std::string> known_;
};

} // namespace doclint
