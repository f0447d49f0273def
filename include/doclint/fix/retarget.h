#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/link.h"

namespace doclint {

/// The edit that gives a link of `text` another target. It replaces only the words that differ, so
/// the escapes of the others stay. Nothing, if they would need escapes of their own, or if the
/// link's text is not its target.
std::optional<Edit> retargeting(const Link& link, std::string_view text, std::string_view target);

} // namespace doclint
