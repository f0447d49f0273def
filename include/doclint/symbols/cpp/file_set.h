#pragma once

#include "doclint/base/name_index.h"
#include "doclint/base/strings.h"
#include "doclint/fs/file_tree.h"

#include <span>

namespace doclint::doxygen {

/// Files that are found as Doxygen finds them: by their name, with any end of their path.
class FileSet {
public:
  FileSet() = default;
  /// The files at or in `paths`.
  FileSet(const FileTree& tree, std::span<const std::string> paths, bool recursive);

  void add(const std::string& path);
  /// The first path that ends in `written`; null if there is none.
  const std::string* find(std::string_view written) const;
  std::span<const std::string> named(std::string_view name) const;
  /// A file name that `written` may be a typo of; its bare name if only the directory is wrong.
  Suggestion nearest(std::string_view written) const;

private:
  StringMap<std::vector<std::string>> paths_;
  std::vector<std::string> names_;
  LazyNameIndex near_names_;
};

} // namespace doclint::doxygen
