#include "table_rows.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint::rst {
namespace {

/// Tabs become spaces, as their widths depend on the columns of the whole table.
void append_cell_line(MappedText& cell, const MappedText& table, const TableRow& row,
                      std::size_t left, std::size_t right) {
  Span last = span_within(table.text(), row.between(left, left));
  for (std::size_t column = left; column < right;) {
    const std::size_t gap = column;
    while (column < right && row.at(column) == ' ') {
      ++column;
    }
    const std::string_view rest = row.between(column, right);
    const std::string_view piece = trim_right(rest.substr(0, rest.find('\t')));
    if (piece.empty()) {
      break;
    }
    last = span_within(table.text(), piece);
    cell.append_decoded(std::string(column - gap + (gap == left ? 1 : 0), ' '),
                        table.to_file(last.begin, last.begin));
    cell.append(table, last.begin, last.end);
    while (column < right && row.between(column, column).data() < piece.data() + piece.size()) {
      ++column;
    }
  }
  cell.append_decoded("\n", table.to_file(last.end, last.end));
}

} // namespace

TableRow::TableRow(const Line& line, std::size_t margin)
    : text_(line.text), indent_(line.is_blank() ? 0 : line.indent - margin) {
  if (std::ranges::all_of(text_, [](char c) { return is_ascii(c) && c != '\t'; })) {
    return;
  }
  std::size_t column = line.column; // docutils expands tabs by characters, not by their widths
  for (std::size_t at = 0; at < text_.size();) {
    const Character character = character_at(text_, at);
    const std::string_view bytes = text_.substr(at, character.size);
    const std::size_t next = Line{bytes, 0, column}.column_at(bytes.size());
    std::size_t columns = next - column;
    if (!is_ascii(text_[at])) {
      const bool combines = unicode_category(character.code) == "Mn" &&
                            (character.code < 0xFE00 || character.code > 0xFE0F);
      columns = combines ? 0 : std::max<std::size_t>(display_width(bytes), 1);
    }
    offsets_.insert(offsets_.end(), columns, static_cast<std::uint32_t>(at));
    column = next;
    at += character.size;
  }
}

std::size_t TableRow::width() const {
  return indent_ + (offsets_.empty() ? text_.size() : offsets_.size());
}

std::size_t TableRow::offset_of(std::size_t column) const {
  if (column >= width()) {
    return text_.size();
  }
  const std::size_t inner = column - std::min(column, indent_);
  return offsets_.empty() ? inner : offsets_[inner];
}

char TableRow::at(std::size_t column) const {
  const char c = column < indent_ || column >= width() ? ' ' : text_[offset_of(column)];
  return c == '\t' ? ' ' : c;
}

std::string_view TableRow::between(std::size_t left, std::size_t right) const {
  const std::size_t begin = offset_of(left);
  return text_.substr(begin, offset_of(right) - begin);
}

std::vector<TableRow> table_rows(const Block& table) {
  std::vector<TableRow> rows;
  rows.reserve(table.size());
  for (const Line& line : table.lines) {
    rows.emplace_back(line, table.margin);
  }
  return rows;
}

bool may_hold_markup(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '`' || c == '|' || c == '[' || c == ':' || c == '<' ||
        (c == '.' && char_at(text, at + 1) == '.') ||
        (c == '_' && !is_alnum(char_at(text, at + 1)))) {
      return true;
    }
  }
  return false;
}

void parse_cell(Context& context, std::span<const TableRow> rows, std::size_t left,
                std::size_t right) {
  if (std::ranges::none_of(
          rows, [&](const TableRow& row) { return may_hold_markup(row.between(left, right)); })) {
    return;
  }
  const MappedText& table = *context.mode.text;
  MappedText cell;
  for (const TableRow& row : rows) {
    append_cell_line(cell, table, row, left, std::min(right, row.width()));
  }
  const ModeScope scope(context);
  context.mode.fixed_width = true;
  parse_text(context, cell);
  context.begin_element(Caption::unknown);
}

void report_broken_table(Context& context, std::string_view line, std::string_view cause) {
  context.unreadable(line, "malformed table: " + std::string(cause));
}

} // namespace doclint::rst
