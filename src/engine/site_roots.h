#pragma once

#include "run.h"

namespace doclint {

/// Naming a part of a site beside the site, as `site/*` does, must not change what `/` means. So an
/// input's named directory becomes the outermost named one that is still its site.
void widen_site_roots(const Run& run, std::vector<Input>& inputs);

} // namespace doclint
