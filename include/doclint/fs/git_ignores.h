#pragma once

#include "doclint/base/once_map.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

/// A line of a `.gitignore`. The path is empty for one of the user's own rules.
struct IgnoreLine {
  std::string path;
  std::uint32_t offset = 0;
};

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
  /// The children of `directory` that are not ignored, without `.git`. They are found once.
  std::span<const Entry* const> kept_in(const Entry& directory, const Entry& start) const;
  /// Whether the rules cover `directory` or all that it could hold, as with a build's output.
  bool ignores_whole(const Entry& directory, const Entry& start) const;
  /// The line of a `.gitignore` that covers a file, which need not exist. The user's own rules do
  /// not count, so that the answer is the same on every machine.
  std::optional<IgnoreLine> line_covering(std::string_view path, const Entry& start) const;
  bool is_build_product(std::string_view path, const Entry& start) const {
    return line_covering(path, start).has_value();
  }
  bool is_tracked(const Entry& entry) const;

private:
  struct Repository;
  struct Directory;
  struct Scope;
  enum class Rules : std::uint8_t { shared, all };

  const Directory& directory(const Entry& entry) const;
  const Scope& scope(const Entry& directory, const Entry& start, Rules rules) const;
  bool ignores(const Scope& around, const Entry& entry, std::string_view path) const;
  static std::optional<IgnoreLine> matches(const Scope& scope, std::string_view path,
                                           bool is_directory, Rules rules);

  const FileTree& tree_;
  mutable OnceMap<std::unique_ptr<Directory>> directories_;
  mutable OnceMap<std::unique_ptr<Scope>> scopes_;
};

} // namespace doclint
