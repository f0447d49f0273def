#pragma once

#include "doclint/fs/moved_files.h"
#include "doclint/history/changes.h"

// Which way of writing a link is right depends on its renderer, so these give each plausible one,
// in the link's own style and the likeliest first. The caller tries them.
namespace doclint {

/// For a link in `page` to `target`, of which one or both have moved.
std::vector<std::string> respellings_after(std::string_view link, const Move& page,
                                           const Move& target);
/// For a link to something that has another name now.
std::vector<std::string> respellings_after(std::string_view link, const Renaming& renaming);

} // namespace doclint
