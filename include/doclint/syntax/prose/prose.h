#pragma once

#include "doclint/core/sink.h"

namespace doclint {

/// Reports the `bare_url` and `brackets` links in a run of plain prose: text with no code,
/// formulas, links or markup in it. A backslash before `[` marks it as escaped.
/// The links are editable wherever `prose` is, except in built output.
void scan_prose(const MappedText& prose, Dialect dialect, Sink& sink);

} // namespace doclint
