#pragma once

#include "run.h"

namespace doclint {

/// The counts of files and links, and the remarks. Made once the ledger is complete.
Summary summary_of(const Run& run, std::span<const Input> inputs);

/// For `--verbose`.
std::vector<std::string> details_of(const Run& run);

/// Names the folder of generated or vendored files that holds most of the findings, if there is
/// one.
void remark_on_noisy_folder(const Run& run, Results& results);

} // namespace doclint
