#pragma once

#include "doclint/core/context.h"
#include "doclint/core/outline.h"

namespace doclint::html {

/// Adds the built sites among these inputs: those with a start page that is no template.
void outline_sites(const Context& run, std::span<const Input> inputs,
                   std::vector<Outline>& outlines);

} // namespace doclint::html
