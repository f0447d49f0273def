#pragma once

#include "run.h"

namespace doclint {

/// Fetches the ledger's external URLs, and adds a finding at each place that cites a bad one.
void check_external_links(const Run& run);

} // namespace doclint
