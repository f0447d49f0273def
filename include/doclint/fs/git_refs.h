#pragma once

#include "doclint/base/lazy.h"
#include "doclint/fs/file_tree.h"
#include "doclint/fs/git_config.h"

#include <map>

namespace doclint {

/// The remotes and branches of a checkout, read from git's files. Outside git it has none.
class GitRefs {
public:
  GitRefs(const FileTree& tree, const std::string& top);

  const std::string& config_file() const { return config_file_; }
  std::string head_file() const { return directory_ + "/HEAD"; }
  /// From the checkout's own configuration, as in `setting("remote \"origin\"", "url")`; else
  /// empty.
  std::string setting(std::string_view section, std::string_view key) const;
  /// The branch that is checked out; empty if HEAD is detached.
  std::string current_branch() const;
  /// The default branch of a remote, as `git clone` records it; else empty.
  std::string default_branch_of(const std::string& remote) const;
  /// Whether there is a branch of this name, here or on the remotes `origin` and `upstream`.
  bool has_branch(const std::string& name) const;
  /// The full names of the branches and tags at a detached HEAD, such as `refs/tags/v1`.
  std::vector<std::string> refs_at_head() const;

private:
  std::string line_of(const std::string& path) const;
  const std::map<std::string, std::string>& commits() const;

  const FileTree& tree_;
  std::string directory_;
  std::string common_directory_;
  std::string config_file_;
  std::vector<GitSetting> settings_;
  Lazy<std::map<std::string, std::string>> commits_; ///< by the full name of a ref
};

} // namespace doclint
