#pragma once

#include "doclint/base/strings.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

class GitObjects;

/// A checkout as it was where the work tree forked from a revision, read from git's objects and
/// mounted at the same path. What has no past is as it is today: files that git ignores, and all
/// outside the checkout.
class OldTree final : public FileSystem {
public:
  /// Files called `current_name` are today's too. Throws FileError, which names the way out.
  OldTree(const FileTree& today, std::string top, const std::string& revision,
          std::string_view current_name);
  ~OldTree() override;

  /// Empty in a repository without commits.
  const std::string& commit() const { return commit_; }
  const std::string& top() const { return top_; }
  /// Whether the commit has a file or directory there.
  bool had(std::string_view path) const;
  /// Whether it is there as it is today, for want of a past.
  bool is_current(std::string_view path) const;
  /// The commit's files that may have changed or gone since, in order. All others have not.
  const std::vector<std::string>& touched() const { return touched_; }

  DirectoryListing list(const std::string& directory) const override;
  ListedName examine(const std::string& path) const override;
  std::string link_target(const std::string& path) const override;
  std::string_view read(const std::string& path, std::string& buffer,
                        std::size_t most) const override;
  std::optional<std::int64_t> modified(const std::string& path) const override;

private:
  struct Node {
    /// `current` is a submodule whose old commit is not at hand.
    enum class Kind : std::uint8_t { directory, file, symlink, current };
    Kind kind = Kind::directory;
    /// Null where the disk still has the same bytes.
    const GitObjects* objects = nullptr;
    std::string object{}; ///< for a symlink, its target
    std::vector<std::string> names{};
  };

  void add_repository(const std::string& top, const GitObjects& objects, const std::string& commit);
  void add_submodule(const std::string& path, const std::string& commit);
  void add(const std::string& path, Node node);
  const Node* node_at(std::string_view path) const;
  /// With the commit's symlinks followed.
  std::string followed(std::string_view path) const;
  std::string followed(std::string_view path, int& symlinks_left) const;
  std::string in_followed_directory(std::string_view path) const;

  const FileTree& today_;
  std::string top_;
  std::string current_name_;
  std::string commit_;
  std::vector<std::unique_ptr<GitObjects>> repositories_;
  StringMap<Node> nodes_;
  std::vector<std::string> touched_;
};

} // namespace doclint
