#pragma once

#include "doclint/core/outline.h"
#include "sites.h"

namespace doclint::markdown {

/// Adds the sites of these inputs whose generator and settings are known.
void outline_sites(const Context& run, const Sites& sites, std::span<const Input> inputs,
                   std::vector<Outline>& outlines);

} // namespace doclint::markdown
