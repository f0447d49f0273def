#pragma once

#include "doclint/core/anchors.h"
#include "doclint/core/context.h"

namespace doclint {

/// The anchors of a reStructuredText file as GitHub renders it. Throws FileError.
PageAnchors rst_anchors(const Run& run, const std::string& path);

} // namespace doclint
