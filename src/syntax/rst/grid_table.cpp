#include "markers.h"
#include "table_rows.h"

#include <algorithm>
#include <optional>
#include <set>

namespace doclint::rst {
namespace {

struct GridCell {
  std::size_t top;
  std::size_t left;
  std::size_t bottom;
  std::size_t right;
};

/// Traces each cell's border clockwise from its top left corner, as docutils does.
class GridTracer {
public:
  explicit GridTracer(std::span<const TableRow> rows)
      : rows_(rows), width_(rows.front().width()), steps_left_(16 * rows.size() * width_) {}

  /// Nothing if the cells do not fill the table.
  std::optional<std::vector<GridCell>> cells() {
    std::vector<GridCell> found;
    std::vector<std::size_t> filled_to(width_ - 1, 0);
    std::set<std::pair<std::size_t, std::size_t>> corners{{0, 0}};
    while (!corners.empty()) {
      const auto [top, left] = corners.extract(corners.begin()).value();
      if (top + 1 == rows_.size() || left + 1 == width_ || top < filled_to[left]) {
        continue;
      }
      if (const std::optional<GridCell> cell = trace(top, left)) {
        std::ranges::fill(std::span(filled_to).subspan(left, cell->right - left), cell->bottom);
        corners.insert({{top, cell->right}, {cell->bottom, left}});
        found.push_back(*cell);
      }
    }
    const auto is_full = [&](std::size_t row) { return row + 1 == rows_.size(); };
    return std::ranges::all_of(filled_to, is_full) ? std::optional(std::move(found)) : std::nullopt;
  }

private:
  /// Gives a gap once the budget of steps is spent, so that a malformed table takes linear time.
  char at(std::size_t row, std::size_t column) {
    if (steps_left_ == 0) {
      return ' ';
    }
    --steps_left_;
    return rows_[row].at(column);
  }
  static bool is_across(char c) { return c == '-' || c == '=' || c == '+'; }
  static bool is_down(char c) { return c == '|' || c == '+'; }

  std::optional<GridCell> trace(std::size_t top, std::size_t left) {
    for (std::size_t right = left + 1; right < width_ && is_across(at(top, right)); ++right) {
      if (at(top, right) != '+') {
        continue;
      }
      for (std::size_t bottom = top + 1; bottom < rows_.size() && is_down(at(bottom, right));
           ++bottom) {
        if (at(bottom, right) == '+' && closes({top, left, bottom, right})) {
          return GridCell{top, left, bottom, right};
        }
      }
    }
    return std::nullopt;
  }

  bool closes(const GridCell& cell) {
    for (std::size_t column = cell.right - 1; column > cell.left; --column) {
      if (!is_across(at(cell.bottom, column))) {
        return false;
      }
    }
    for (std::size_t row = cell.bottom - 1; row > cell.top; --row) {
      if (!is_down(at(row, cell.left))) {
        return false;
      }
    }
    return at(cell.bottom, cell.left) == '+';
  }

  std::span<const TableRow> rows_;
  std::size_t width_;
  std::size_t steps_left_;
};

void parse_grid_cells(Context& context, const Block& table) {
  const std::vector<TableRow> rows = table_rows(table);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::string_view line = table.lines[row].text;
    if (rows[row].width() != rows.front().width() || (line.back() != '|' && line.back() != '+')) {
      report_broken_table(context, line, "this row does not end at the right border");
      return;
    }
  }
  const std::optional<std::vector<GridCell>> cells = GridTracer(rows).cells();
  if (!cells) {
    report_broken_table(context, table.lines.front().text, "the borders of a cell do not meet");
    return;
  }
  for (const GridCell& cell : *cells) {
    parse_cell(context, std::span(rows).subspan(cell.top + 1, cell.bottom - cell.top - 1),
               cell.left + 1, cell.right);
  }
}

} // namespace

std::size_t parse_grid_table(Context& context, const Block& block, std::size_t at) {
  context.begin_element(Caption::none);
  std::size_t end = at;
  std::size_t last_border = at;
  for (; block.is_flush(end); ++end) {
    const std::string_view line = block.lines[end].text;
    if (line.front() != '+' && line.front() != '|') {
      break;
    }
    last_border = is_grid_border(line) ? end : last_border;
  }
  if (last_border == at) {
    // A border with no rows holds no text that could go unchecked.
    if (end > at + 1) {
      report_broken_table(context, block.lines[at].text, "it has no bottom border");
    }
    return end;
  }
  parse_grid_cells(context, block.part(at, last_border + 1));
  return last_border + 1;
}

} // namespace doclint::rst
