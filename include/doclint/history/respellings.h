#pragma once

#include "doclint/history/changes.h"

// Which way of writing a link is right depends on its renderer, so these give each plausible one,
// in the link's own style and the likeliest first. The caller tries them.
namespace doclint {

/// A file before and after the change. The paths may be the same.
struct Move {
  std::string from;
  std::string to;
};

/// For a link in `page` to `target`, of which one or both have moved.
std::vector<std::string> respellings_after(std::string_view link, const Move& page,
                                           const Move& target);
/// For a link to something that has another name now.
std::vector<std::string> respellings_after(std::string_view link, const Renaming& renaming);

} // namespace doclint
