#include "doclint/core/checked_file.h"

#include <algorithm>
#include <numeric>

namespace doclint {

std::size_t LinkCounts::total() const {
  return std::accumulate(unjudged.begin(), unjudged.end(), held + dead);
}

void LinkCounts::add(const Resolution& resolution) {
  if (const Doubt* doubt = resolution.doubt()) {
    ++of(doubt->reason);
  } else {
    ++(resolution.holds() ? held : dead);
  }
}

void LinkCounts::add(const LinkCounts& more) {
  held += more.held;
  dead += more.dead;
  std::ranges::transform(unjudged, more.unjudged, unjudged.begin(), std::plus{});
}

} // namespace doclint
