#pragma once

#include "doclint/core/sink.h"

namespace doclint {

/// Reads one reStructuredText file without following its includes, and reports:
///
/// - `link` for each URL of a link or target, `resource` for each image, download and included
///   file, and the `bare_url`, `brackets` and `foreign_link` links of its prose;
/// - `define` for ids, `embed` for raw HTML, and `comment` for each comment, from its `..` on.
///
/// Names are left out, as they mean something only in a whole document: see rst_reader.h.
void parse_rst(const MappedText& rst, Sink& sink);

} // namespace doclint
