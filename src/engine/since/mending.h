#pragma once

#include "../run.h"
#include "doclint/history/changes.h"
#include "waiting_links.h"

namespace doclint {

/// Finds how to write each link so that it leads to its old target again. Each way is tried on the
/// link's own renderer, in an overlay, so the engine need not know how any of them reads a path.
void find_mends(const Run& run, std::span<const Input> inputs, const Changes& changes,
                std::span<WaitingFile> files);

} // namespace doclint
