#pragma once

#include "inlines.h"

#include "doclint/syntax/markdown/page.h"

// What site generators add to Markdown.
namespace doclint::markdown {

/// The `{#id .class}` that a heading ends with; else empty.
std::string_view final_attributes(std::string_view heading);
/// The id in `{#id}`, `{: #id}` or `{id="id"}`; else empty.
std::string_view explicit_id(std::string_view attributes);

/// Defines the ids that attribute lists give to a block or to something in it.
void define_explicit_ids(const Source& source, Pieces pieces, Sink& sink);

/// Adds the block's tags, directives and components, with their spans in the file.
void find_insertions(const Source& source, Pieces pieces, bool is_heading,
                     std::vector<Insertion>& insertions);

} // namespace doclint::markdown
