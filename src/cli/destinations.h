#pragma once

#include "doclint/config/options.h"
#include "doclint/engine/progress.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

/// Throws UsageError if a report, the baseline or the URL cache would be written where it does
/// harm: over a file that the run needs, or where only a checkout's own files send it. Writes
/// nothing.
void check_destinations(const Options& options, const FileTree& tree, Progress& progress);

} // namespace doclint
