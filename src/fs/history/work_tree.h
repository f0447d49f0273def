#pragma once

#include "../git_index.h"
#include "git_objects.h"

namespace doclint {

/// Tells from git's index, as git does, which files of a commit are still the same on the disk.
/// `git diff` could tell too, but it runs the filters that the checkout's settings name.
class WorkTree {
public:
  WorkTree(const FileTree& tree, const std::string& top);

  /// False may be wrong, as after the checkout was copied; true is not.
  bool still_has(const TreeEntry& old) const;
  /// Whether a sparse checkout leaves it out.
  bool leaves_out(const TreeEntry& old) const;

private:
  std::string top_;
  GitSettings settings_;
  std::vector<IndexEntry> index_;
  std::optional<FileStamp> index_stamp_;
};

} // namespace doclint
