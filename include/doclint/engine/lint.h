#pragma once

#include "doclint/engine/progress.h"
#include "doclint/model/finding.h"
#include "doclint/model/settings.h"

namespace doclint {

/// One whole run, from paths to sorted findings. Throws UsageError.
Results lint(const Settings& settings, Progress& progress);

/// The git top level around the working directory, else that directory.
std::string repository_root(const Settings& settings);

} // namespace doclint
