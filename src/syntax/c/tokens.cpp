#include "tokens.h"

#include "doclint/base/strings.h"
#include "doclint/syntax/c/comments.h"

namespace doclint {

std::vector<std::string_view> c_tokens(std::string_view source, CLiterals literals) {
  std::vector<std::string_view> tokens;
  bool in_directive = false;
  for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
    const char c = source[at];
    end = at + 1;
    if (is_word(c)) {
      while (is_word(char_at(source, end))) {
        ++end;
      }
      if (!is_digit(c) || literals == CLiterals::keep) {
        tokens.push_back(source.substr(at, end - at));
      }
    } else if (c == '\n' && in_directive) {
      in_directive = false;
      tokens.push_back(source.substr(at, 1));
    } else if (c == '"' || c == '\'') {
      end = end_of_c_literal(source, at);
      end -= in_directive && source[end - 1] == '\n' ? 1 : 0;
      if (literals == CLiterals::keep) {
        tokens.push_back(source.substr(at, end - at));
      }
    } else if (const std::size_t after = c == '/' ? end_of_c_comment(source, at) : at; after > at) {
      end = after;
    } else if (c == '\\') {
      ++end;
    } else if (!is_space(c)) {
      end += (c == ':' || c == '#') && char_at(source, end) == c ? 1 : 0;
      in_directive = in_directive || (c == '#' && end == at + 1);
      tokens.push_back(source.substr(at, end - at));
    }
  }
  return tokens;
}

} // namespace doclint
