#pragma once

#include "doclint/core/renderer.h"

namespace doclint::rust {

/// See `Renderer::trace`.
std::vector<Origin> trace_built_page(const Context& run, const BuiltFile& file);

} // namespace doclint::rust
