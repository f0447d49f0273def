#pragma once

#include "context.h"

namespace doclint::rst {

/// A line of a table, addressed by the columns in which a text editor shows it.
class TableRow {
public:
  TableRow(const Line& line, std::size_t margin);

  std::size_t width() const;
  /// A space for a column in which no character starts.
  char at(std::size_t column) const;
  std::string_view between(std::size_t left, std::size_t right) const;

private:
  std::size_t offset_of(std::size_t column) const;

  std::string_view text_;
  std::size_t indent_;
  /// For each column after the indent, where its character starts. Empty for plain ASCII.
  std::vector<std::uint32_t> offsets_;
};

std::vector<TableRow> table_rows(const Block& table);
/// Parses the text of `rows` from column `left` up to `right` as a document of its own.
void parse_cell(Context& context, std::span<const TableRow> rows, std::size_t left,
                std::size_t right);
void report_broken_table(Context& context, std::string_view line, std::string_view cause);
/// Whether a cell's text can hold anything of interest. Most hold a word or a number.
bool may_hold_markup(std::string_view text);

} // namespace doclint::rst
