#pragma once

#include "doclint/base/name_index.h"
#include "doclint/base/once_map.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

/// Guesses which file a dead link meant. Any thread may use it.
class NearFiles {
public:
  explicit NearFiles(const FileTree& tree) : tree_(tree) {}

  /// An existing path that `missing` is a slip for, or that it moved to under `root`; else empty.
  Suggestion guess(const std::string& missing, const std::string& root);

private:
  Suggestion respelled(std::string_view missing);
  Suggestion near_child(const Entry& directory, std::string_view name);
  std::string moved(const std::string& missing, const std::string& root);

  const FileTree& tree_;
  OnceMap<NameIndex> children_;
  OnceMap<StringMap<std::vector<const Entry*>>> files_by_name_;
};

} // namespace doclint
