#pragma once

#include "doclint/base/span.h"

// The lines and brackets to which extensions of Markdown give a meaning. A `line` lacks the marks
// of its containers.
namespace doclint::markdown {

/// It opens an admonition or a tab, imports a file, or defines an abbreviation.
bool is_directive_line(std::string_view line);
/// MDX's `import` and `export`, which are JavaScript up to the next blank line.
bool is_module_line(std::string_view line);

/// Whether indented YAML may follow this directive line in MkDocs.
bool takes_options(std::string_view line);
/// The end of the lines after the one ending at `line_end` that are indented deeper than `indent`.
std::size_t options_end(std::string_view text, std::size_t line_end, std::size_t indent,
                        bool may_hold_blank_lines);

/// The wiki link, citation, alert, span or inline directive whose `[` is at `open`; else empty.
Span extension_brackets(std::string_view text, std::size_t open);

} // namespace doclint::markdown
