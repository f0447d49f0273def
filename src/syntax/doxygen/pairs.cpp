#include "pairs.h"

namespace doclint::doxygen {

bool ends_paragraph(std::string_view text, std::size_t newline) {
  const std::size_t next = text.find_first_not_of(" \t", newline + 1);
  return next == npos || text[next] == '\n';
}

std::size_t Pairs::closer_of(std::size_t offset) const {
  if (!closers_) {
    closers_.emplace();
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text_.size(); ++at) {
      if (text_[at] == '\\') {
        const char next = char_at(text_, at + 1);
        at += next == opener_ || next == closer_ || next == '\\' ? 1 : 0;
      } else if (text_[at] == opener_) {
        open.push_back(at);
      } else if (text_[at] == closer_ && !open.empty()) {
        (*closers_)[open.back()] = at;
        open.pop_back();
      } else if (text_[at] == '\n' && ends_paragraph(text_, at)) {
        open.clear();
      }
    }
  }
  const auto pair = closers_->find(offset);
  return pair == closers_->end() ? npos : pair->second;
}

} // namespace doclint::doxygen
