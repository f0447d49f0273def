#pragma once

#include "doclint/base/once_map.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

/// Says what git ignores, from its files and without running it. Any thread may use it.
///
/// Each question has a `start`, a directory above the path that is taken as not ignored. Rules
/// above `start` count only inside a git checkout, and only if they do not ignore `start` itself.
class GitIgnores {
public:
  explicit GitIgnores(const FileTree& tree);
  ~GitIgnores();

  /// Whether the rules cover the entry or a directory between it and `start`, and git does not
  /// track it. A directory that holds a tracked file is not ignored.
  bool ignores(const Entry& entry, const Entry& start) const;
  /// Whether the rules cover `directory` or all that it could hold, as with a build's output.
  bool ignores_whole(const Entry& directory, const Entry& start) const;
  /// Whether a `.gitignore` covers a file that need not exist. The user's own rules do not count,
  /// so that the answer is the same on every machine.
  bool is_build_product(std::string_view path, const Entry& start) const;
  bool is_tracked(const Entry& entry) const;

private:
  struct Repository;
  struct Directory;
  struct Scope;
  enum class Rules : std::uint8_t { shared, all };

  const Directory& directory(const Entry& entry) const;
  const Scope& scope(const Entry& directory, const Entry& start, Rules rules) const;
  static bool matches(const Scope& scope, std::string_view path, bool is_directory, Rules rules);

  const FileTree& tree_;
  mutable OnceMap<std::unique_ptr<Directory>> directories_;
  mutable OnceMap<std::unique_ptr<Scope>> scopes_;
};

} // namespace doclint
