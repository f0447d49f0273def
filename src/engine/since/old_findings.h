#pragma once

#include "doclint/core/finding.h"
#include "doclint/history/changes.h"

namespace doclint {

/// Sets `is_old` on each of today's findings that one of the old commit accounts for. That one is
/// as grave, and stood in the same file, or in the same line if the line moved to another.
void mark_old_findings(std::span<Finding> findings, std::span<const Finding> old,
                       const Changes& changes);

} // namespace doclint
