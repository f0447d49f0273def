#pragma once

#include "inlines.h"

// What site generators add to Markdown.
namespace doclint::markdown {

/// The `{#id .class}` that a heading ends with; else empty.
std::string_view final_attributes(std::string_view heading);
/// The id in `{#id}`, `{: #id}` or `{id="id"}`; else empty.
std::string_view explicit_id(std::string_view attributes);

/// Defines the ids that attribute lists give to a block or to something in it.
void define_explicit_ids(const Source& source, Pieces pieces, Sink& sink);

/// The file offset of the block's first tag or directive that the generator replaces by text which
/// could hold ids or definitions.
std::optional<std::uint32_t> find_insertion(const Source& source, Pieces pieces, bool is_heading);

/// Reports the files that mdBook's `{{#include}}` and MkDocs' `--8<--` name, in code too.
void scan_includes(const Source& source, Sink& sink);

} // namespace doclint::markdown
