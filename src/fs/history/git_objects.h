#pragma once

#include "git_process.h"

#include <mutex>
#include <optional>

namespace doclint {

/// A file, symlink or submodule of a commit.
struct TreeEntry {
  enum class Kind : std::uint8_t { file, symlink, submodule };
  Kind kind;
  std::string object;
  std::string path; ///< relative to the top
};

/// The objects of one repository. Any thread may use it. Everything here throws FileError.
class GitObjects {
public:
  explicit GitObjects(std::string top) : top_(std::move(top)) {}

  /// The id of the commit that a revision names, if there is one.
  std::optional<std::string> commit_named(const std::string& revision) const;
  /// The commit at which HEAD forked from a revision; empty before the first commit.
  /// The error names the command that helps.
  std::string fork_from(const std::string& revision) const;
  std::vector<TreeEntry> entries_of(const std::string& commit) const;
  /// Up to `most` bytes of a file.
  std::string blob(const std::string& object, std::size_t most) const;

private:
  struct Object {
    std::string id;
    std::string bytes;
  };

  std::optional<Object> ask_for(const std::string& name, std::size_t most) const;
  std::string output_of(const std::vector<std::string>& arguments) const;

  std::string top_;
  mutable std::mutex asking_;
  mutable std::optional<GitProcess> reader_;
};

} // namespace doclint
