#pragma once

#include "doclint/base/strings.h"
#include "doclint/fs/file_tree.h"

#include <span>

namespace doclint {

/// Where a path really lies, once its symlinks are resolved.
enum class Standing : std::uint8_t { inside, ignored, under_git, outside };
/// Completes a sentence about a file, such as "git ignores it". Not for `inside`.
std::string_view why_skipped(Standing standing);

/// The boundary of what doclint may quote and edit. A checkout's files may come from a stranger,
/// so nothing in them can widen it. Any thread may use it.
class Checkout {
public:
  /// `added` are the paths of the command line, which widen the boundary. `inputs` are those
  /// and the configured paths, which count even where git ignores them.
  Checkout(const FileTree& tree, const std::string& top, std::span<const std::string> added,
           std::span<const std::string> inputs);

  /// The path need not exist; one that does not is never `ignored`.
  Standing standing_of(std::string_view path) const;
  bool holds(std::string_view path) const { return standing_of(path) == Standing::inside; }
  /// Whether git ignores the directory as a whole, as it does a build's output.
  bool is_ignored_whole(const Entry& directory) const;

private:
  bool is_led_astray(const std::string& path) const;

  const FileTree& tree_;
  std::string top_;
  StringSet roots_; ///< real paths, as are all the members
  StringSet inputs_;
};

} // namespace doclint
