#pragma once

#include "doclint/core/context.h"
#include "doclint/symbols/cpp/file_set.h"

namespace doclint::doxygen {

/// The `[marker]`s of an example, by which `\snippet` cuts a block out of it.
struct ExampleMarkers {
  std::string text;
  /// How many lines end in each marker, as the lines that delimit a block do.
  StringMap<std::size_t> delimiters;
  /// How often each word in brackets stands anywhere in the text.
  StringMap<std::size_t> occurrences;
  std::vector<std::string> blocks; ///< the markers with two delimiters
  LazyNameIndex near_blocks;

  /// How often `[marker]` stands in the text, counting no further than two.
  std::size_t count(const std::string& marker) const;
};

/// What several Doxygen projects of a repository may consult. Each is read once for the run.
/// Any thread may use it.
class SharedFiles {
public:
  explicit SharedFiles(const Context& run) : tree_(run.tree()) {}

  /// The files under a directory that git does not ignore.
  const FileSet& files_under(const std::string& directory) const;
  /// The files at or in the paths of a setting such as `IMAGE_PATH`.
  const FileSet& search_path(std::span<const std::string> paths, bool recursive) const;
  /// The words of a directory's build files, such as `CMakeLists.txt`, each with its first place.
  /// Comments do not count.
  const StringMap<Place>& build_words(const std::string& directory) const;
  /// The names in a tag file, both in full and unqualified; nothing if it cannot be read.
  const std::optional<StringSet>& tag_names(const std::string& path) const;
  const ExampleMarkers& markers_of(const std::string& path) const;

private:
  const FileTree& tree_;
  mutable OnceMap<FileSet> files_under_;
  mutable OnceMap<FileSet> search_paths_;
  mutable OnceMap<StringMap<Place>> build_words_;
  mutable OnceMap<std::optional<StringSet>> tag_names_;
  mutable OnceMap<ExampleMarkers> markers_;
};

} // namespace doclint::doxygen
