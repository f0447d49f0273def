#pragma once

#include "doclint/core/sink.h"

namespace doclint {

/// Reads one reStructuredText file without following its includes, and reports:
///
/// - `refer` for each URL, image, download and included file, and for the bare URLs, brackets and
///   foreign links of its prose;
/// - `define` for ids, `embed` for raw HTML, and `comment` for each comment, from its `..` on.
///
/// Names are left out, as they mean something only in a whole document: see reader.h.
void parse_rst(const MappedText& rst, Sink& sink);

} // namespace doclint
