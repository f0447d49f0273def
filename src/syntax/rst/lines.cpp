#include "lines.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint::rst {
namespace {

constexpr std::size_t tab_width = 8;

std::size_t column_after(std::size_t column, char c) {
  if (c == '\t') {
    return (column / tab_width + 1) * tab_width;
  }
  const bool continues_character = (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
  return continues_character ? column : column + 1;
}

void cut_marker(Line& line, std::size_t marker) {
  const std::string_view rest = trim_left(line.text.substr(marker));
  line.column = line.column_at(line.text.size() - rest.size());
  line.text = line.text.substr(line.text.size() - rest.size());
}

} // namespace

std::size_t Line::column_at(std::size_t offset) const {
  std::size_t result = column;
  for (const char c : text.substr(0, offset)) {
    result = column_after(result, c);
  }
  return result;
}

std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  lines.reserve(text.size() / 32 + 1);
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t line_end = std::min(text.find('\n', begin), text.size());
    std::size_t column = 0;
    for (; begin < line_end && is_space(text[begin]); ++begin) {
      column = column_after(column, text[begin]);
    }
    std::size_t end = line_end;
    while (end > begin && is_space(text[end - 1])) {
      --end;
    }
    lines.push_back({text.substr(begin, end - begin), column, column});
    begin = line_end + 1;
  }
  return lines;
}

Block Block::of(std::span<Line> lines) {
  std::size_t least = npos;
  for (const Line& line : lines) {
    if (!line.is_blank()) {
      least = std::min(least, line.indent);
    }
  }
  return {lines, least == npos ? 0 : least};
}

std::size_t Block::next_blank(std::size_t from) const {
  while (!is_blank(from)) {
    ++from;
  }
  return from;
}

Block Block::indented(std::size_t from, std::size_t depth) const {
  std::size_t end = from;
  while (end < size() && (lines[end].is_blank() || lines[end].indent >= margin + depth)) {
    ++end;
  }
  return of(lines.subspan(from, end - from));
}

Block Block::after_marker(std::size_t at, std::size_t marker) const {
  const Block rest = indented(at + 1);
  cut_marker(lines[at], marker);
  lines[at].indent = rest.margin;
  return {lines.subspan(at, rest.size() + 1), rest.margin};
}

Block Block::paragraph_after_marker(std::size_t at, std::size_t marker) const {
  std::size_t end = at + 1;
  while (is_indented(end)) {
    ++end;
  }
  return part(at, end).after_marker(0, marker);
}

Block Block::list_item(std::size_t at, std::size_t marker) const {
  Line& first = lines[at];
  if (marker == first.text.size()) {
    return after_marker(at, marker);
  }
  const std::size_t start = first.column;
  cut_marker(first, marker);
  const std::size_t depth = first.column - start;
  first.indent = margin + depth;
  return {lines.subspan(at, indented(at + 1, depth).size() + 1), first.indent};
}

std::string_view Block::text() const {
  const auto first = std::ranges::find_if_not(lines, &Line::is_blank);
  if (first == lines.end()) {
    return {};
  }
  const auto last = std::ranges::find_if_not(lines.rbegin(), lines.rend(), &Line::is_blank);
  return {first->text.data(), last->text.data() + last->text.size()};
}

} // namespace doclint::rst
