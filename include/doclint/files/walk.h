#pragma once

#include "doclint/files/file_tree.h"

#include <functional>

namespace doclint {

enum class IgnoredFiles : std::uint8_t { skip, visit };

/// Visits everything under `directory` in name order, without following symlinks or entering
/// `.git`. Directories are entered, not visited, unless they cannot be listed. `.gitignore` files
/// above `directory` count too, except where they ignore `directory` itself.
void walk(const FileTree& tree, const Entry& directory, IgnoredFiles ignored,
          const std::function<void(const Entry&)>& visit);

} // namespace doclint
