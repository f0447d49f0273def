#include "doclint/base/line_index.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint {

LineIndex::LineIndex(std::string_view text) : text_(text), starts_{0} {
  for (std::size_t at = text.find('\n'); at != npos; at = text.find('\n', at + 1)) {
    starts_.push_back(static_cast<std::uint32_t>(at + 1));
  }
  // Built pages are not normalised, and to a browser a lone CR ends a line too.
  const std::size_t sorted = starts_.size();
  for (std::size_t at = text.find('\r'); at != npos; at = text.find('\r', at + 1)) {
    if (char_at(text, at + 1) != '\n') {
      starts_.push_back(static_cast<std::uint32_t>(at + 1));
    }
  }
  if (starts_.size() > sorted) {
    std::sort(starts_.begin(), starts_.end());
  }
}

std::uint32_t LineIndex::line_of(std::size_t offset) const {
  return static_cast<std::uint32_t>(std::upper_bound(starts_.begin(), starts_.end(), offset) -
                                    starts_.begin());
}

Position LineIndex::position(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const std::uint32_t line = line_of(offset);
  if (line != last_.line) {
    last_ = {line, 1};
    last_offset_ = starts_[line - 1];
  }
  const auto [from, to] = std::minmax(offset, last_offset_);
  const auto between = static_cast<std::uint32_t>(count_characters(Span(from, to).in(text_)));
  if (offset >= last_offset_) {
    last_.column += between;
  } else {
    last_.column -= std::min(between, last_.column - 1);
  }
  last_offset_ = offset;
  return last_;
}

Span LineIndex::line_span(std::uint32_t line) const {
  const std::size_t begin = starts_[line - 1];
  std::size_t end = line < starts_.size() ? starts_[line] - 1 : text_.size();
  if (end > begin && text_[end - 1] == '\r') {
    --end;
  }
  return {begin, end};
}

} // namespace doclint
