#pragma once

#include <string_view>
#include <vector>

namespace doclint {

enum class CLiterals : bool { drop, keep };

/// Words, `::`, `##` and single marks, without comments. The line break that ends a preprocessor
/// directive is a token too. Numbers count as literals. They end at the offset `until`, or with the
/// directive in which that lies.
std::vector<std::string_view> c_tokens(std::string_view source,
                                       CLiterals literals = CLiterals::drop,
                                       std::size_t until = std::string_view::npos);

/// The same with literals, but quicker, and the text between directives may be left out.
std::vector<std::string_view> c_directive_tokens(std::string_view source);

} // namespace doclint
