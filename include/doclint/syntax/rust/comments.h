#pragma once

#include "doclint/base/mapped_text.h"

#include <string_view>
#include <vector>

namespace doclint {

/// Every comment, doc or not, with its delimiters.
std::vector<Span> rust_comment_spans(std::string_view source);

/// The joined docs of each documented item, in order, whatever its `cfg` or visibility.
/// Text that `include_str!` or another macro supplies is left out.
std::vector<MappedText> rust_doc_texts(std::string_view source);

} // namespace doclint
