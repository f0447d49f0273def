#pragma once

#include "doclint/fs/file_tree.h"
#include "doclint/syntax/doxygen/declarations.h"

#include <optional>

namespace doclint::doxygen {

/// The paths of one setting.
struct PathList {
  std::vector<std::string> paths; ///< absolute
  bool is_complete = true;        ///< false if a build fills in some of them
  bool is_present = true;         ///< false if one is missing or empty, so that a build may make it

  bool is_certain() const { return is_complete && is_present; }
};

/// A Doxyfile's settings, placed on the disk.
class Setup {
public:
  /// `directory` holds the Doxyfile, and `top` is the directory whose documentation it builds.
  Setup(const FileTree& tree, Config config, std::string directory, std::string top);
  /// For sources without a Doxyfile: everything under `top` is input, and nothing else is known.
  Setup(const FileTree& tree, std::string top);

  const FileTree& tree() const { return *tree_; }
  const Config& config() const { return config_; }
  bool has_doxyfile() const { return has_doxyfile_; }
  const std::string& top() const { return top_; }
  /// Where Doxygen runs: the nearest directory from which `INPUT` makes most sense.
  const std::string& working_directory() const { return working_directory_; }

  /// Whether a setting holds a variable, or could be set by a file that was not read.
  bool is_unknown(std::string_view key) const;
  bool may_be_on(std::string_view key) const { return config_.is_on(key) || is_unknown(key); }
  /// Nothing where a variable in it cannot be guessed.
  std::optional<std::string> path_of(std::string_view written) const;
  PathList paths(std::string_view key) const;
  /// Where a format such as "HTML" or "XML" is written; empty if unknown.
  std::string output_directory(const std::string& format) const;
  /// The text of the build files that may run Doxygen.
  std::string build_scripts() const;

  /// Whether Doxygen reads the file as Markdown, as `EXTENSION_MAPPING` may have it do.
  bool is_markdown(std::string_view path) const;
  const PathList& input() const { return input_; }
  /// Whether the known part of `INPUT` covers this file.
  bool takes(const std::string& path) const;
  /// Sorted paths: the files taken and their `.in` templates. Where `INPUT` is not known in full,
  /// all sources under `top` too.
  std::vector<std::string> input_files() const;

private:
  void choose_working_directory();
  bool is_excluded(const std::string& path) const;
  bool has_input_name(const std::string& name) const;
  void collect(const Entry& directory, bool behind_symlink, std::vector<std::string>& files) const;

  const FileTree* tree_;
  Config config_;
  bool has_doxyfile_ = true;
  std::string directory_;
  std::string top_;
  std::string working_directory_;
  PathList input_;
  StringSet input_paths_;
  StringSet excluded_;
};

} // namespace doclint::doxygen
