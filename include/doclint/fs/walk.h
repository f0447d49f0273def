#pragma once

#include "doclint/fs/file_tree.h"

#include <functional>

namespace doclint {

enum class IgnoredFiles : std::uint8_t { skip, visit };

/// Visits everything under `directory` in name order, but for `.git`. Directories are entered, not
/// visited, unless they cannot be listed. `directory` itself is taken as not ignored.
/// A symlink is passed over, unless `follows` is given and accepts it.
void walk(const FileTree& tree, const Entry& directory, IgnoredFiles ignored,
          const std::function<void(const Entry&)>& visit,
          const std::function<bool(const Entry&)>& follows = {});

} // namespace doclint
