#pragma once

#include "doclint/base/strings.h"

namespace doclint {

/// The longest runs of bytes that pass the test.
template <class Test>
std::vector<std::string_view> runs_in(std::string_view text, const Test& test) {
  std::vector<std::string_view> runs;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t begin = at;
    while (at < text.size() && test(text[at])) {
      ++at;
    }
    if (at > begin) {
      runs.push_back(text.substr(begin, at - begin));
    }
  }
  return runs;
}

/// Runs of letters and digits, which a heading and its id have in common.
inline std::vector<std::string_view> words_in(std::string_view text) {
  return runs_in(text, is_alnum);
}

} // namespace doclint
