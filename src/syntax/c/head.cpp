#include "doclint/base/strings.h"
#include "doclint/syntax/c/outline.h"
#include "tokens.h"

#include <algorithm>

namespace doclint {

CHead c_head(std::string_view code) {
  constexpr std::size_t longest_head = 2000;
  const std::vector<std::string_view> tokens = c_tokens(code.substr(0, longest_head));
  CHead head;
  int parentheses = 0;
  int angles = 0;
  bool in_directive = false;
  bool is_macro = false;
  std::string_view before;
  for (const std::string_view token : tokens) {
    head.size = span_within(code, token).end;
    is_macro = is_macro || (before == "#" && token == "define" && head.words.empty());
    in_directive = !is_macro && (token == "#" || (in_directive && before != "\n"));
    const bool is_outside = parentheses == 0 && angles == 0;
    if (in_directive) {
      before = token;
      continue;
    }
    if (token == "\n" || token == ";" || (parentheses == 0 && (token == "{" || token == "}"))) {
      break;
    }
    parentheses += token == "(" ? 1 : (token == ")" ? -1 : 0);
    if (parentheses == 0 && (token == "<" || token == ">") && !before.starts_with("operator")) {
      angles = std::max(0, angles + (token == "<" && is_word(char_at(before, 0)) ? 1 : -1));
    }
    if (is_word(token.front())) {
      head.words.push_back(token);
      // A pointer to a function, and a macro that declares something, put the name in parentheses.
      const bool in_macro = parentheses == 1 && !head.names.empty() &&
                            std::ranges::none_of(head.names.front(), is_lower) && before == "(";
      const std::size_t at = span_within(code, token).begin;
      if (is_outside || in_macro || trim_right(code.substr(0, at)).ends_with("(*")) {
        head.names.push_back(token);
      }
    }
    before = token;
  }
  return head;
}

} // namespace doclint
