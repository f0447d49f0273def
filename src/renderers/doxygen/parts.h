#pragma once

#include "doclint/core/renderer.h"

// The renderer's three jobs. `Renderer` says what `claim`, `check` and `trace` promise.
namespace doclint::doxygen {

Claim claim_source(const Context& run, const Input& input);
void check_sources(const Context& run, std::span<const Input> inputs);

void check_xml(const Context& run, std::span<const Input> inputs);
std::vector<Origin> trace_xml(const Context& run, const BuiltFile& file);

std::vector<Origin> trace_built_page(const Context& run, const BuiltFile& file);

} // namespace doclint::doxygen
