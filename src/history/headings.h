#pragma once

#include "doclint/base/strings.h"

#include <span>

// The headings and labels of Markdown and RST, told from lines alone: enough to compare two
// versions of a page. What a link is mended to is then tried on the page's renderer.
namespace doclint {

using TextLines = std::span<const std::string_view>;

/// Empty if the line is no heading.
std::string_view title_at(TextLines lines, std::size_t at);
/// The name in `.. _name:` or `(name)=`; else empty.
std::string_view label_in(std::string_view line);
/// Whether an id that the line sets comes next, as after `{#`, `:name: ` or `\anchor `.
bool ends_in_id_mark(std::string_view lead);
/// Whether the line has text, and is no heading, underline or label.
bool is_content(TextLines lines, std::size_t at);
/// A hash of the content under a heading, or else of that of the next heading which has some.
std::uint64_t section_hash(TextLines lines, std::size_t heading);
/// The ids that the renderers make of a title, and then the title, always in one order.
std::vector<std::string> spellings_of_title(std::string_view title);

} // namespace doclint
