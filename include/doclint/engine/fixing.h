#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/settings.h"
#include "doclint/engine/lint.h"

namespace doclint {

struct FixedRun {
  /// The findings in the files as they now are.
  Results results;
  /// A sentence for each file that could not be fixed, and is as it was.
  std::vector<std::string> failures{};
  std::string patch{};
};

/// For a run that only prepares another: it asks no server and rewrites no baseline.
Settings without_side_effects(Settings settings);

/// Applies the fixes of the findings that `lint` reports, and checks again. Throws UsageError.
FixedRun lint_and_fix(const Settings& settings, const FileTree& tree, Progress& progress);

/// Gives what `lint_and_fix` would change as a patch, and changes nothing. Throws UsageError.
FixedRun lint_and_diff(const Settings& settings, const FileTree& tree, Progress& progress);

} // namespace doclint
