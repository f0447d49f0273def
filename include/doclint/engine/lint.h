#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/settings.h"
#include "doclint/engine/progress.h"

namespace doclint {

/// One whole run, from paths to sorted findings. Throws UsageError.
Results lint(const Settings& settings, Progress& progress);

/// The git top level around the working directory, else that directory.
std::string repository_root(const Settings& settings);

} // namespace doclint
