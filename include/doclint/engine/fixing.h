#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/settings.h"
#include "doclint/engine/lint.h"
#include "doclint/fs/overlay.h"

namespace doclint {

struct FixedRun {
  /// The findings in the files as they now are.
  Results results;
  /// A sentence for each file that could not be fixed, and is as it was.
  std::vector<std::string> failures{};
  /// For standard output: the patch, or the fixed buffer.
  std::string patch{};
};

/// For a run that only prepares another: it asks no server and rewrites no baseline.
Settings without_side_effects(Settings settings);

/// Applies the fixes of the findings that `lint` reports, and checks again. Throws UsageError.
FixedRun lint_and_fix(const Settings& settings, const FileTree& tree, Progress& progress);

/// The same for one file of `buffers`, and no other. Gives its text, fixed or not, and writes
/// nothing.
FixedRun lint_and_fix_buffer(const Settings& settings, Overlay& buffers, const std::string& path,
                             Progress& progress);

/// Gives what `lint_and_fix` would change as a patch, and changes nothing. Throws UsageError.
FixedRun lint_and_diff(const Settings& settings, const FileTree& tree, Progress& progress);

} // namespace doclint
