#pragma once

#include "doclint/net/check_urls.h"

namespace doclint {

/// A `net::FragmentJudge`. Where a script could make an anchor, its absence fails nothing.
std::vector<Resolution> judge_fetched_fragments(const net::FetchedPage& fetched,
                                                std::span<const std::string> fragments);

} // namespace doclint
