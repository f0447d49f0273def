#pragma once

#include "doclint/base/span.h"
#include "doclint/base/strings.h"

#include <string_view>

namespace doclint {

/// The parts that `#if 0` or one of the `defined` macros switches off, in order.
std::vector<Span> c_disabled_spans(std::string_view source, const StringSet& defined = {});
/// Those, and the parts that need another macro to be defined. An include guard makes none.
std::vector<Span> c_conditional_spans(std::string_view source, const StringSet& defined = {});

/// The words of the declaration that `code` starts with, up to its body or its end.
struct CHead {
  std::vector<std::string_view> names; ///< among them is the name that it declares
  std::vector<std::string_view> words;
  std::size_t size = 0;
};
CHead c_head(std::string_view code);

} // namespace doclint
