#include "doclint/syntax/c/names.h"
#include "items.h"

#include <algorithm>

namespace doclint {

CName parse_c_name(std::string_view written) {
  const std::string text = replace_all(replace_all(written, "#", "::"), "\n", " ");
  std::vector<c::Token> tokens = c::tokens_of(text);
  std::string operator_word;
  const auto keyword = std::ranges::find(tokens, std::string_view("operator"), &c::Token::text);
  if (keyword != tokens.end() && keyword + 1 != tokens.end()) {
    const auto end =
        std::ranges::find(keyword + 2, tokens.end(), std::string_view("("), &c::Token::text);
    operator_word = c::operator_name({keyword + 1, end});
    keyword->text = operator_word;
    tokens.erase(keyword + 1, end);
  }
  const std::vector<c::Item> items = c::items_of(tokens);
  std::size_t at = 0;
  CName name = c::name_from(items, at);
  if (c::text_at(items, at) == "(") {
    name.parameters = c::parameters_of(items[at].inner);
    name.is_const = c::text_at(items, at + 1) == "const";
  } else if (at != items.size()) {
    return {};
  }
  return name;
}

std::string to_string(const CName& name) {
  std::string text;
  for (const std::string& part : name.parts) {
    text += (text.empty() ? "" : "::") + part;
  }
  return text;
}

} // namespace doclint
