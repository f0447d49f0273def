#pragma once

#include "run.h"

namespace doclint {

/// Gives the findings in built output their origins under `--source`. They are sorted by path.
void trace_findings(const Run& run, std::vector<Finding>& findings);

/// For a run without `--source`: says which to add, where the output's sources lie nearby.
void suggest_source(const Run& run, const std::vector<Finding>& findings);

} // namespace doclint
