#pragma once

#include "doclint/fix/file_change.h"

namespace doclint {

/// The change as a unified diff for `git apply` or `patch -p1`. `path` is relative.
std::string unified_diff(std::string_view path, const FileChange& change);

} // namespace doclint
