#pragma once

#include "../run.h"
#include "doclint/history/changes.h"
#include "waiting_links.h"

namespace doclint {

/// The link's resolution once its past is known. It says what became of the target and how to
/// follow it, and it is dead if the target is gone, whatever else might have supplied one.
Resolution with_hindsight(const Run& run, const Changes& changes, const WaitingFile& file,
                          const WaitingLink& waiting);

} // namespace doclint
