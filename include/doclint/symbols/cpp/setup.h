#pragma once

#include "doclint/fs/file_tree.h"
#include "doclint/syntax/doxygen/declarations.h"

#include <optional>

namespace doclint::doxygen {

/// The paths of one setting.
struct PathList {
  std::vector<std::string> paths{}; ///< absolute; some may not exist
  std::vector<Place> places{};      ///< one for each path
  /// Set if the list may be longer, as when a build fills in one of its paths.
  std::optional<Doubt> unknown_path{};
};

/// A Doxyfile's settings, with their paths resolved.
class Setup {
public:
  /// `directory` holds the Doxyfile, and `top` is the directory whose documentation it builds.
  Setup(const FileTree& tree, Config config, std::string directory, std::string top);
  /// For sources without a Doxyfile: everything under `top` is input, and nothing else is known.
  Setup(const FileTree& tree, std::string top);

  const FileTree& tree() const { return *tree_; }
  const Config& config() const { return config_; }
  bool has_doxyfile() const { return has_doxyfile_; }
  const std::string& directory() const { return directory_; }
  const std::string& top() const { return top_; }
  /// Where Doxygen runs: of the directories from the Doxyfile's up to `top`, the first from which
  /// most of the paths in `INPUT` exist.
  const std::string& working_directory() const { return working_directory_; }

  /// Set if that is only a guess, as where no path of `INPUT` exists from there.
  const std::optional<Doubt>& doubt_about_directory() const { return unknown_directory_; }

  /// Set if there is no Doxyfile.
  std::optional<Doubt> no_doxyfile() const { return has_doxyfile_ ? std::nullopt : config_.doubt; }
  /// Set if a setting holds a variable, or could be set by a file that was not read.
  std::optional<Doubt> doubt_about(std::string_view key) const;
  bool is_unknown(std::string_view key) const { return doubt_about(key).has_value(); }
  bool may_be_on(std::string_view key) const { return config_.is_on(key) || is_unknown(key); }
  /// A setting's value as an absolute path; nothing if it has a variable that cannot be guessed.
  std::optional<std::string> path_of(std::string_view written) const;
  PathList paths(std::string_view key) const;
  /// Where a format such as "HTML" or "XML" is written; empty if unknown.
  std::string output_directory(const std::string& format) const;

  /// Whether Doxygen reads the file as Markdown, as `EXTENSION_MAPPING` may have it do.
  bool is_markdown(std::string_view path) const;
  /// Set if a program rewrites the file before Doxygen reads it, and so may add names.
  std::optional<Doubt> filter_of(const std::string& path) const;
  const PathList& input() const { return input_; }
  /// Whether the known part of `INPUT` covers this file.
  bool takes(const std::string& path) const;
  /// Whether the Doxyfile excludes the file, or a directory between it and `top`.
  bool leaves_out(std::string_view path) const;
  /// Sorted paths: the files taken and their `.in` templates. Where `INPUT` is not known in full,
  /// all sources under `top` too.
  std::vector<std::string> input_files() const;

private:
  void choose_working_directory();
  void learn_variables();
  bool is_excluded(const std::string& path) const;
  bool has_input_name(const std::string& name) const;
  void collect(const Entry& directory, bool behind_symlink, std::vector<std::string>& files) const;

  const FileTree* tree_;
  Config config_;
  bool has_doxyfile_ = true;
  std::string directory_;
  std::string top_;
  std::string working_directory_;
  std::optional<Doubt> unknown_directory_;
  StringMap<std::string> variables_; ///< the directories that `INPUT` shows them to stand for
  PathList input_;
  StringSet input_paths_;
  StringSet excluded_;
};

} // namespace doclint::doxygen
