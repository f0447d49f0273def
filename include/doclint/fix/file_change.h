#pragma once

#include "doclint/core/finding.h"
#include "doclint/fs/file_tree.h"

#include <string>
#include <vector>

namespace doclint {

/// The fixes that findings offer for one file.
struct FileFixes {
  std::string path; ///< with symlinks resolved
  std::vector<const Fix*> fixes;
};

/// Sorted by path. Built output has none.
std::vector<FileFixes> fixes_by_file(const FileTree& tree, const std::vector<Finding>& findings);

/// Replaces a range of a file's own bytes.
struct ByteEdit {
  Span span;
  std::string bytes;
};

/// What fixing does to one file.
struct FileChange {
  std::string before;
  std::vector<ByteEdit> edits; ///< in order, not overlapping
  std::size_t fixes = 0;

  std::string after() const;
};

/// Lays fixes over the bytes of a file, whose byte order mark and line ends stay. Of two fixes that
/// overlap, the first is taken. Throws FileError if they were made for another text.
FileChange plan_change(std::string bytes, const std::vector<const Fix*>& fixes);

} // namespace doclint
