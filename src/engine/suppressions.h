#pragma once

#include "run.h"

namespace doclint {

/// Takes out of the ledger what a comment hides at a finding or at its origin, and adds an
/// `unused-suppression` for each comment of an input that hides nothing.
void apply_suppressions(const Run& run, std::span<const Input> inputs);

} // namespace doclint
