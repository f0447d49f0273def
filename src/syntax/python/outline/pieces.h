#pragma once

#include "doclint/syntax/python/outline.h"
#include "lines.h"

// The parts of one logical line.
namespace doclint::python {

/// Reads `a.b.c` from `at` on, and moves past it.
std::string take_dotted(Pieces pieces, std::size_t& at);
/// The first piece with this text and depth; else the size.
std::size_t find_outer(Pieces pieces, std::string_view text, std::uint32_t depth = 0);
std::vector<Pieces> split_at(Pieces pieces, std::string_view separator, std::uint32_t depth = 0);
/// The value that a call gives a keyword; empty if it gives none.
Pieces keyword_argument(Pieces call, std::string_view keyword);

/// Whether the call at `at`, such as `globals()`, is used for more than reading.
bool may_write_names(Pieces pieces, std::size_t at);
/// The `#:` comment after the statement, or else those directly above it.
Doc doc_comment(std::string_view source, const LogicalLine& line);

} // namespace doclint::python
