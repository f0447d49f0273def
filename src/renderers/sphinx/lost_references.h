#pragma once

#include "doclint/trace/page_trace.h"

namespace doclint::sphinx {

/// Sets the origins of the references that Sphinx left without a link. Such a finding has the text
/// that the page shows as its target.
void trace_lost_references(const Context& run, const BuiltFile& file,
                           std::span<const trace::SourceText* const> sources,
                           std::vector<Origin>& origins);

} // namespace doclint::sphinx
