#pragma once

#include "doclint/base/span.h"
#include "doclint/core/format.h"

#include <string>
#include <vector>

// What the engine needs of every format, whoever renders it.
namespace doclint {

struct FormatSyntax {
  /// Tells from its first bytes whether a file is of the format. Null if the extension is enough.
  bool (*confirms)(std::string_view start) = nullptr;
  /// Makes the text that spans index: UTF-8 of a file that declares its encoding, or the cells of
  /// a notebook. Null where that is the file's own text.
  std::string (*decode)(std::string_view bytes, std::string_view path) = nullptr;
  /// The comments with their delimiters, in order.
  std::vector<Span> (*comments)(std::string_view text, std::string_view path) = nullptr;
};
const FormatSyntax& format_syntax(Format format);

/// `format_of`, but it knows Python too. A Python file is documentation only where a renderer shows
/// its docstrings, so to all other code it is a file like any other.
std::optional<Format> format_of_input(std::string_view path);

/// What a `directive` in a comment applies to: its line, or if it stands alone there, the next
/// block.
Span extent_of_directive(std::string_view text, Span directive, Span comment, Format format);

/// A line without the comment marks at its start.
std::string_view without_margin(std::string_view line);

} // namespace doclint
