#pragma once

#include "run.h"

namespace doclint {

/// The files that the settings' paths name or hold, each once, in a fixed order.
/// Throws UsageError for a missing path, and for a directory that holds nothing to check.
std::vector<Input> gather_inputs(const Run& run);

} // namespace doclint
