#pragma once

#include "run.h"

namespace doclint {

/// The check that every quoted line and every fix passes: takes out the findings and origins in
/// files that the checkout does not hold. Of the equal findings that a file gets under its own name
/// and behind a symlink, it keeps one. `findings` are sorted by path.
void confine_findings(const Run& run, std::vector<Finding>& findings);

} // namespace doclint
