#pragma once

#include <string_view>
#include <vector>

namespace doclint {

enum class CLiterals : bool { drop, keep };

/// Words, `::`, `##` and single marks, without comments. The line break that ends a preprocessor
/// directive is a token too. Numbers count as literals.
std::vector<std::string_view> c_tokens(std::string_view source,
                                       CLiterals literals = CLiterals::drop);

} // namespace doclint
