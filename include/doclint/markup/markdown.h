#pragma once

#include "doclint/model/sink.h"

namespace doclint {

/// Reads Markdown as `dialect` (markdown, rustdoc or myst) renders it, and reports:
///
/// - `link` or `resource` for each inline link, autolink and image, and once for each definition,
///   used or not, at its destination;
/// - `name` for each `[x]`, `[x][]` and `[t][x]` that has no definition, with its `form`. The
///   target is the label as written, backticks included; `whole` runs from the label's `[` through
///   its `]`. Whether it is prose is for the caller to decide. Footnotes, task markers, images
///   and labels that hold brackets are left out of this;
/// - `bare_url` for URLs in prose;
/// - `define` for heading ids, `embed` for HTML, `comment` for HTML comments.
void parse_markdown(const MappedText& markdown, Dialect dialect, Sink& sink);

} // namespace doclint
