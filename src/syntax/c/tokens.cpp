#include "tokens.h"

#include "doclint/base/byte_search.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/c/comments.h"

#include <array>

namespace doclint {
namespace {

constexpr std::size_t usual_bytes_per_token = 6;

/// `is_word` without its branches.
constexpr std::array<bool, 256> word_bytes = [] {
  std::array<bool, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte] = is_word(static_cast<char>(byte));
  }
  return table;
}();

bool is_word_byte(char c) { return word_bytes[static_cast<unsigned char>(c)]; }

template <bool SkipsCode>
void add_tokens(std::string_view source, CLiterals literals, std::size_t until,
                std::vector<std::string_view>& tokens) {
  bool in_directive = false;
  for (std::size_t at = 0, end = 0; at < source.size() && (at < until || in_directive); at = end) {
    const char c = source[at];
    end = at + 1;
    if (c == ' ') {
      while (char_at(source, end) == ' ') {
        ++end;
      }
    } else if (is_word_byte(c)) {
      while (is_word_byte(char_at(source, end))) {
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
    if (SkipsCode && !in_directive && end < source.size()) {
      // Only these bytes start a directive, or hide the start of one.
      end = offset_of_byte<'#', '"', '\'', '/', '\\'>(source, end);
    }
  }
}

} // namespace

std::vector<std::string_view> c_tokens(std::string_view source, CLiterals literals,
                                       std::size_t until) {
  std::vector<std::string_view> tokens;
  tokens.reserve(std::min(source.size(), until) / usual_bytes_per_token);
  add_tokens<false>(source, literals, until, tokens);
  return tokens;
}

std::vector<std::string_view> c_directive_tokens(std::string_view source) {
  std::vector<std::string_view> tokens;
  add_tokens<true>(source, CLiterals::keep, npos, tokens);
  return tokens;
}

} // namespace doclint
