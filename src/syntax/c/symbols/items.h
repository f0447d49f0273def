#pragma once

#include "stream.h"

namespace doclint::c {

/// A token, or a pair of brackets with what it holds. `text` is then the opening bracket.
struct Item {
  std::string_view text;
  std::uint32_t offset;
  Tokens inner{};
};
using Items = std::span<const Item>;

/// Groups `()`, `[]`, `{}` and `<>`. A `<` that nothing closes stays a token, spelled `<?`.
std::vector<Item> items_of(Tokens tokens);
inline std::string_view text_at(Items items, std::size_t index) {
  return index < items.size() ? items[index].text : std::string_view();
}
/// The index of the first item with this text; the size if there is none.
std::size_t index_of(Items items, std::string_view text);
std::vector<Items> split_at_commas(Items items);

bool is_builtin_type(std::string_view word);
/// A keyword that may stand beside a type, such as `static` or `typename`.
bool is_specifier(std::string_view word);
/// `operator` and the tokens of its name as one word.
std::string operator_name(Tokens name);

/// The qualified name that starts at `at`, which is moved past it.
CName name_from(Items items, std::size_t& at);
CParameters parameters_of(Tokens list);

} // namespace doclint::c
