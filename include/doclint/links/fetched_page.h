#pragma once

#include "doclint/core/fetched_page.h"
#include "doclint/core/resolution.h"

#include <span>
#include <vector>

namespace doclint {

/// The fragments come without their `#`. Where a script could make an anchor, its absence fails
/// nothing.
std::vector<Resolution> judge_fetched_fragments(const FetchedPage& fetched,
                                                std::span<const std::string> fragments);

} // namespace doclint
