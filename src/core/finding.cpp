#include "doclint/core/finding.h"

#include <algorithm>
#include <array>

namespace doclint {
namespace {

// Generated pages have lines of a megabyte, so an excerpt is a window on its line.
constexpr std::size_t longest_excerpt = 140;
constexpr std::size_t excerpt_lead = 40;

std::size_t start_of_character(std::string_view text, std::size_t offset) {
  for (int step = 0; step < 3 && offset > 0 && offset < text.size() &&
                     (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U;
       ++step) {
    --offset;
  }
  return offset;
}

} // namespace

std::string_view name_of(Level level) {
  constexpr std::array<std::string_view, 4> names{"off", "note", "warning", "error"};
  return names.at(static_cast<std::size_t>(level));
}

Location locate(std::string path, std::string_view text, const LineIndex& lines, Span span) {
  Location location{std::move(path), span, lines.position(span.begin), lines.position(span.end)};
  const Span line = lines.line_span(location.begin.line);
  const std::string_view whole = line.in(text);
  const std::size_t mark_begin = std::min<std::size_t>(span.begin - line.begin, whole.size());
  const std::size_t mark_end = std::min(mark_begin + span.size(), whole.size());

  std::size_t from = 0;
  if (mark_end > longest_excerpt && mark_begin > excerpt_lead) {
    from = start_of_character(whole, mark_begin - excerpt_lead);
  }
  const std::size_t to = start_of_character(whole, std::min(whole.size(), from + longest_excerpt));
  const std::string_view cut = from > 0 ? "..." : "";
  location.excerpt.append(cut).append(whole.substr(from, to - from));
  location.excerpt.append(to < whole.size() ? "..." : "");
  location.marked = {cut.size() + std::min(mark_begin, to) - from,
                     cut.size() + std::min(mark_end, to) - from};
  return location;
}

} // namespace doclint
