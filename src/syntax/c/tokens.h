#pragma once

#include <string_view>
#include <vector>

namespace doclint {

/// Words, `::`, `##` and single marks, without comments, literals and numbers. The line break
/// that ends a preprocessor directive is a token too.
std::vector<std::string_view> c_tokens(std::string_view source);

} // namespace doclint
