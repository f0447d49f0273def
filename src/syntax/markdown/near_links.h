#pragma once

#include "inlines.h"

// Links that nearly work, and that a reader sees as plain text. Each is a `foreign_link`.
namespace doclint::markdown {

/// Reports `[a](b c.md)`, `[it] (b.md)` and `(a)[b.md]`, and makes their text literal so that no
/// other finding is made of it.
void scan_near_links(const Source& source, std::vector<Piece>& pieces, Sink& sink);

/// Reports `[a](b.md)` in an HTML block, which has lost its comments.
void scan_links_in_html(const Source& source, const MappedText& html, Sink& sink);

} // namespace doclint::markdown
