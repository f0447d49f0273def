#pragma once

#include "doclint/fs/file_tree.h"

namespace doclint {

/// The few settings of a git checkout that decide what it ignores and tracks.
struct GitSettings {
  std::string directory;        ///< holds the index
  std::string common_directory; ///< holds what all work trees share
  std::string excludes_file;
  std::size_t hash_size = 20;
};

/// Reads the system's, the user's and the checkout's configuration, as git does.
GitSettings read_git_settings(const FileTree& tree, const std::string& top);

} // namespace doclint
