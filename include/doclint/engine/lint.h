#pragma once

#include "doclint/core/checked_file.h"
#include "doclint/core/finding.h"
#include "doclint/core/settings.h"
#include "doclint/engine/progress.h"
#include "doclint/fs/file_tree.h"

#include <functional>

namespace doclint {

/// Sees every link with its resolution, on any thread. With one, built pages are much slower.
using FileObserver = std::function<void(const CheckedFile&)>;

/// One whole run, from paths to sorted findings. Throws UsageError.
Results lint(const Settings& settings, const FileTree& tree, Progress& progress,
             FileObserver observer = {});

/// The git top level around the working directory, else that directory.
std::string repository_root(const Settings& settings, const FileTree& tree);

} // namespace doclint
