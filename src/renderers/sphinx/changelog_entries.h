#pragma once

#include "doclint/core/context.h"
#include "doclint/syntax/rst/document.h"

namespace doclint::sphinx {

/// Set if a tool will join this file with others into one changelog: the settings of towncrier or
/// scriv name its directory, or it has no title and a name such as `123.bugfix.rst`.
std::optional<Doubt> changelog_entry_doubt(const Context& run, const Entry& file,
                                           const rst::Document& document);

} // namespace doclint::sphinx
