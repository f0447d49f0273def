#pragma once

#include "doclint/base/mapped_text.h"

#include <string_view>
#include <vector>

namespace doclint {

/// One `/** */` or `/*! */` block, or a run of `///` or `//!` lines.
struct DocComment {
  /// Without delimiters and without the `*` or `///` margin; indentation after it is kept.
  MappedText text;
  Span span;             ///< in the file, delimiters included
  bool trailing = false; ///< `///<` and its kin: documents what precedes it
};

/// The doc comments of a C, C++ or CUDA file, in order.
std::vector<DocComment> c_doc_comments(std::string_view source);

/// Every comment, doc or not, with its delimiters.
std::vector<Span> c_comment_spans(std::string_view source);

/// Where the string, raw string or character whose opening quote stands at `quote` ends.
std::size_t end_of_c_literal(std::string_view source, std::size_t quote);
/// Where the comment that starts at `slash` ends; `slash` itself if none starts there.
std::size_t end_of_c_comment(std::string_view source, std::size_t slash);

} // namespace doclint
