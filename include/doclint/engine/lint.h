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

struct PlannedChange;

/// One whole run, from paths to sorted findings. With `planned`, the tree is that after the change,
/// and the run is as under `--since`. Throws UsageError.
Results lint(const Settings& settings, const FileTree& tree, Progress& progress,
             FileObserver observer = {}, const PlannedChange* planned = nullptr);

/// `lint` for a process that ends next. It does not free its indexes, which would take a twentieth
/// of a large run.
Results lint_before_exit(const Settings& settings, const FileTree& tree, Progress& progress);

/// The git top level around the working directory, else that directory.
std::string repository_root(const Settings& settings, const FileTree& tree);

} // namespace doclint
