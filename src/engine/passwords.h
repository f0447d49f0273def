#pragma once

#include "doclint/model/finding.h"

namespace doclint {

/// Puts asterisks over the `user:password` of each URL that a finding shows.
void hide_passwords(std::vector<Finding>& findings);

} // namespace doclint
