#include "doclint/fix/retarget.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint {
namespace {

/// How many bytes at the start of `written` stand for `c`; 0 if they stand for something else.
std::size_t length_of_spelling(std::string_view written, char c) {
  if (c == '&' && written.starts_with("&amp;")) {
    return 5;
  }
  if (c == ' ') {
    return indent_of(written);
  }
  if (char_at(written, 0) == '\\' && char_at(written, 1) == c) {
    return 2;
  }
  return to_lower(char_at(written, 0)) == to_lower(c) ? 1 : 0;
}

/// Where each byte of `target` starts in `written`, and then its end. Empty if they differ.
std::vector<std::size_t> offsets_in(std::string_view written, std::string_view target) {
  std::vector<std::size_t> offsets{0};
  for (const char c : target) {
    const std::size_t length = length_of_spelling(written.substr(offsets.back()), c);
    if (length == 0) {
      return {};
    }
    offsets.push_back(offsets.back() + length);
  }
  return offsets.back() == written.size() ? offsets : std::vector<std::size_t>();
}

} // namespace

std::optional<Edit> retargeting(const Link& link, std::string_view text, std::string_view target) {
  const std::string_view old = link.target;
  const std::vector<std::size_t> offsets = link.span.end <= text.size()
                                               ? offsets_in(link.span.in(text), old)
                                               : std::vector<std::size_t>();
  if (offsets.empty() || old.empty() || old == target) {
    return std::nullopt;
  }
  auto start = static_cast<std::size_t>(std::ranges::mismatch(old, target).in1 - old.begin());
  while (start > 0 && is_word(old[start - 1])) {
    --start;
  }
  std::size_t end = 0;
  while (end < std::min(old.size(), target.size()) - start &&
         old[old.size() - end - 1] == target[target.size() - end - 1]) {
    ++end;
  }
  while (end > 0 && is_word(old[old.size() - end])) {
    --end;
  }
  const std::string_view words = target.substr(start, target.size() - end - start);
  if (words.find_first_of("\"\\`<>[]|*\n") != npos) {
    return std::nullopt;
  }
  return Edit{{link.span.begin + offsets[start], link.span.begin + offsets[old.size() - end]},
              std::string(words)};
}

} // namespace doclint
