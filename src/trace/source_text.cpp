#include "doclint/trace/source_text.h"

#include "doclint/trace/words.h"

namespace doclint::trace {

Location SourceText::locate(Span span) const {
  const std::lock_guard lock(mutex_);
  return doclint::locate(path, text, lines(), span);
}

std::uint32_t SourceText::line_of(std::size_t offset) const {
  const std::lock_guard lock(mutex_);
  return lines().line_of(offset);
}

std::string_view SourceText::words() const {
  const std::lock_guard lock(mutex_);
  return words_ ? *words_ : words_.emplace(visible_words(text));
}

const LineIndex& SourceText::lines() const { return lines_ ? *lines_ : lines_.emplace(text); }

} // namespace doclint::trace
