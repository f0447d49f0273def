#include "doclint/base/byte_search.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/c/comments.h"

#include <algorithm>
#include <string>

namespace doclint {
namespace {

constexpr std::size_t longest_character_literal = 12; // '\U0001F600'
constexpr std::size_t longest_raw_delimiter = 16;

/// The letters, digits and digit separators that stand directly before `offset`, up to a few.
std::string_view token_before(std::string_view source, std::size_t offset) {
  constexpr std::size_t enough = 80;
  std::size_t begin = offset;
  while (begin > 0 && offset - begin < enough &&
         (is_word(source[begin - 1]) || source[begin - 1] == '\'')) {
    --begin;
  }
  return source.substr(begin, offset - begin);
}

std::size_t end_of_character(std::string_view source, std::size_t quote) {
  if (is_digit(char_at(token_before(source, quote), 0))) {
    return quote + 1;
  }
  const std::size_t limit = std::min(source.size(), quote + longest_character_literal);
  for (std::size_t at = quote + 1; at < limit && source[at] != '\n'; ++at) {
    if (source[at] == '\'') {
      return at + 1;
    }
    at += source[at] == '\\' ? 1 : 0;
  }
  return quote + 1; // an apostrophe, as in `#error don't`
}

std::size_t end_of_string(std::string_view source, std::size_t quote) {
  const std::string_view prefix = token_before(source, quote);
  if (prefix.ends_with('R') && is_one_of(prefix, "R LR uR UR u8R")) {
    const std::string_view head = source.substr(quote + 1, longest_raw_delimiter + 1);
    const std::size_t open = head.find_first_of("( \n\\)");
    if (open != npos && head[open] == '(') {
      const std::string closer = ")" + std::string(head.substr(0, open)) + '"';
      const std::size_t close = source.find(closer, quote + open + 2);
      return close == npos ? source.size() : close + closer.size();
    }
  }
  std::size_t at = quote + 1;
  while (at < source.size() && source[at] != '"' && source[at] != '\n') {
    at += source[at] == '\\' ? 2 : 1;
  }
  return std::min(at + 1, source.size());
}

std::size_t end_of_line_comment(std::string_view source, std::size_t begin) {
  std::size_t end = source.find('\n', begin);
  // A backslash continues the comment. Where the next line is a comment too, it keeps its margin.
  while (end != npos && source[end - 1] == '\\' &&
         !trim_left(source.substr(end + 1)).starts_with("//")) {
    end = source.find('\n', end + 1);
  }
  return std::min(end, source.size());
}

} // namespace

std::size_t end_of_c_literal(std::string_view source, std::size_t quote) {
  return source[quote] == '"' ? end_of_string(source, quote) : end_of_character(source, quote);
}

std::size_t end_of_c_comment(std::string_view source, std::size_t slash) {
  const char next = char_at(source, slash + 1);
  if (next == '/') {
    return end_of_line_comment(source, slash);
  }
  if (next != '*') {
    return slash;
  }
  const std::size_t close = source.find("*/", slash + 2);
  return close == npos ? source.size() : close + 2;
}

std::vector<Span> c_comment_spans(std::string_view source) {
  std::vector<Span> spans;
  for (std::size_t at = 0; (at = offset_of_byte<'"', '\'', '/'>(source, at)) < source.size();) {
    if (source[at] != '/') {
      at = end_of_c_literal(source, at);
    } else if (const std::size_t end = end_of_c_comment(source, at); end > at) {
      spans.emplace_back(at, end);
      at = end;
    } else {
      ++at;
    }
  }
  return spans;
}

} // namespace doclint
