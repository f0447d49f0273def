#pragma once

#include "doclint/engine/run.h"

namespace doclint {

/// Fetches the ledger's external links, and adds a finding at each place that cites a bad one.
void check_external_links(Run& run);

/// Puts asterisks over the `user:password` of each URL that a finding shows.
void hide_passwords(std::vector<Finding>& findings);

} // namespace doclint
