#pragma once

#include "doclint/core/context.h"
#include "doclint/fs/git_refs.h"

namespace doclint {

/// Where a repository is hosted.
struct RepositoryAddress {
  std::string host;   ///< in lower case
  std::string path;   ///< `owner/name`; on GitLab the owner may have several parts
  std::string source; ///< what told it, for `--verbose`

  std::string name() const;
  std::string owner() const;
};

/// Reads a URL for the web or for git, such as `git@host:owner/name.git`. It keeps no password.
/// Nothing for a local path, or for a URL of something inside a repository.
std::optional<RepositoryAddress> parse_repository(std::string_view url, std::string source);

/// The repositories that the manifests in `top` call their own. With `remotes`, only one that has
/// the name of a remote counts, as the parent of a fork does.
std::vector<RepositoryAddress>
repositories_in_manifests(const Context& run, const Entry& top,
                          std::span<const RepositoryAddress> remotes);

/// A variable of the environment; empty if it is not set.
std::string ci_variable(const char* name);

/// How a checkout stands to the default branch of its repository.
struct Branches {
  std::string default_branch;
  std::string source; ///< what told it, for `--verbose`
  /// Set on a maintenance branch or a tag.
  std::optional<Doubt> other_version{};
  /// Set in a sparse checkout.
  std::optional<Doubt> other_files{};
};
/// `is_ci_workspace` says that CI's variables are about this checkout.
Branches branches_of(const Context& run, const GitRefs& git, bool is_ci_workspace,
                     std::string_view project_name);

/// What a checkout tells of where it is hosted.
struct OwnRepository {
  std::string top;
  std::vector<RepositoryAddress> addresses;
  Branches branches;
};
/// `named` are the values of `--repository`, which take the place of what it tells.
OwnRepository learn_repository(const Context& run, const Entry& top,
                               std::span<const std::string> named);

/// Whether a word is a release's number, such as `3`, `v1.2`, `2.x` or `1.0rc1`.
bool is_version_number(std::string_view word);

} // namespace doclint
