#pragma once

#include "doclint/core/sink.h"

namespace doclint {

/// Reads Markdown as `dialect` (markdown, rustdoc or myst) renders it, and reports:
///
/// - `link` or `resource` for each inline link, autolink and image, and once for each definition,
///   at its destination. A definition that no link uses has `is_unused`;
/// - `name` for each `[x]`, `[x][]` and `[t][x]` that has no definition, with its `form`. The
///   target is the label as written, backticks included; `whole` runs from the label's `[` through
///   its `]`. Whether it is prose is for the caller to decide: `is_subscript` is set where the
///   brackets touch a name on their left. `a[0][1]` is one link, of `1`, as it is for rustdoc.
///   Footnotes, task markers, labels that hold brackets and rustdoc's images are left out of this;
/// - `bare_url` for URLs in prose, and `foreign_link` for reStructuredText's roles and links;
/// - `define` for heading ids (not numbered for rustdoc), `embed` for HTML, `comment` for HTML
/// comments,
///   which the embedded text then lacks.
///
/// Template tags, formulas and the syntax of Markdown's extensions are not taken for prose.
void parse_markdown(const MappedText& markdown, Dialect dialect, Sink& sink);

} // namespace doclint
