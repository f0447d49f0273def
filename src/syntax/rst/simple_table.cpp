#include "doclint/base/strings.h"
#include "table_rows.h"

#include <algorithm>

namespace doclint::rst {
namespace {

/// The columns that a border or an underline marks. The last may run on past its end.
std::vector<Span> marked_columns(const TableRow& border) {
  std::vector<Span> columns;
  for (std::size_t at = 0; at < border.width(); ++at) {
    const std::size_t begin = at;
    while (border.at(at) != ' ') {
      ++at;
    }
    if (at > begin) {
      columns.emplace_back(begin, at);
    }
  }
  return columns;
}

bool is_rule_of(const Block& block, std::size_t at, std::string_view characters) {
  return block.is_flush(at) && block.lines[at].text.find_first_not_of(characters) == npos;
}

bool is_table_border(const Block& block, std::size_t at) { return is_rule_of(block, at, "= \t"); }

/// Lines that make one row of cells.
struct SimpleRow {
  std::size_t begin;
  std::size_t end;
  bool is_underlined; ///< by line `end`, which may join columns
};

std::vector<SimpleRow> simple_rows(const Block& table, std::span<const TableRow> lines,
                                   Span first_column) {
  std::vector<SimpleRow> rows;
  std::size_t begin = npos;
  for (std::size_t at = 1; at < table.size(); ++at) {
    const bool is_rule = is_table_border(table, at) || is_rule_of(table, at, "- \t");
    if (is_rule || !trim(lines[at].between(first_column.begin, first_column.end)).empty()) {
      if (begin != npos) {
        rows.push_back({begin, at, is_rule});
      }
      begin = is_rule ? npos : at;
    }
  }
  return rows;
}

bool has_text_between(const TableRow& line, std::span<const Span> columns) {
  for (std::size_t i = 1; i < columns.size() && columns[i - 1].end < line.width(); ++i) {
    for (std::size_t column = columns[i - 1].end; column < columns[i].begin; ++column) {
      if (line.at(column) != ' ') {
        return true;
      }
    }
  }
  return false;
}

void parse_simple_cells(Context& context, const Block& table) {
  const std::vector<TableRow> lines = table_rows(table);
  const std::vector<Span> top = marked_columns(lines.front());
  const std::vector<SimpleRow> rows = simple_rows(table, lines, top.front());
  std::vector<Span> joined;
  const auto columns_of = [&](const SimpleRow& row) -> const std::vector<Span>& {
    return row.is_underlined ? joined = marked_columns(lines[row.end]) : top;
  };
  for (const SimpleRow& row : rows) {
    const std::vector<Span>& columns = columns_of(row);
    for (std::size_t at = row.begin; at < row.end; ++at) {
      if (has_text_between(lines[at], columns)) {
        report_broken_table(context, table.lines[at].text, "text stands between two columns");
        return;
      }
    }
  }
  for (const SimpleRow& row : rows) {
    const std::vector<Span>& columns = columns_of(row);
    const auto cell_lines = std::span(lines).subspan(row.begin, row.end - row.begin);
    const std::size_t width = std::ranges::max_element(cell_lines, {}, &TableRow::width)->width();
    for (std::size_t i = 0; i < columns.size() && columns[i].begin < width; ++i) {
      parse_cell(context, cell_lines, columns[i].begin,
                 i + 1 == columns.size() ? width : columns[i].end);
    }
  }
}

} // namespace

std::size_t parse_simple_table(Context& context, const Block& block, std::size_t at) {
  context.begin_element(Caption::none);
  const std::size_t width = TableRow(block.lines[at], block.margin).width();
  std::size_t header_rule = npos;
  for (std::size_t end = at + 1; end < block.size(); ++end) {
    if (!is_table_border(block, end)) {
      continue;
    }
    if (TableRow(block.lines[end], block.margin).width() != width) {
      report_broken_table(context, block.lines[end].text, "this border differs from the top one");
      return end + 1;
    }
    if (header_rule != npos || block.is_blank(end + 1)) {
      parse_simple_cells(context, block.part(at, end + 1));
      return end + 1;
    }
    header_rule = end;
  }
  report_broken_table(context, block.lines[at].text,
                      "it has no bottom border with a blank line after it");
  return header_rule == npos ? block.size() : header_rule + 1;
}

} // namespace doclint::rst
