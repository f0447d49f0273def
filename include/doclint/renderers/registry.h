#pragma once

#include "doclint/core/renderer.h"

namespace doclint {

using Renderers = std::vector<std::unique_ptr<Renderer>>;

/// In the order in which they are asked; see src/renderers/renderers.inc.
Renderers make_renderers(const Context& run);

} // namespace doclint
