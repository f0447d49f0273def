#pragma once

#include "doclint/base/span.h"

#include <string_view>
#include <vector>

namespace doclint {

/// Both count from 1, and columns count characters.
struct Position {
  std::uint32_t line = 1;
  std::uint32_t column = 1;

  friend constexpr auto operator<=>(Position, Position) = default;
};

/// Turns byte offsets into lines and columns. The text must outlive it; one thread uses it.
class LineIndex {
public:
  explicit LineIndex(std::string_view text);

  Position position(std::size_t offset) const;
  std::uint32_t line_of(std::size_t offset) const;
  /// Without its line end.
  Span line_span(std::uint32_t line) const;

private:
  std::string_view text_;
  std::vector<std::uint32_t> starts_;
  // Counting on from the last answer keeps many positions on one long line linear.
  mutable std::size_t last_offset_ = 0;
  mutable Position last_;
};

} // namespace doclint
