#pragma once

#include "git_settings.h"

#include <vector>

namespace doclint {

/// The paths in git's index, relative to the top and sorted. A missing or damaged index has none.
std::vector<std::string> tracked_paths(const FileSystem& files, const GitSettings& settings);

} // namespace doclint
