#pragma once

#include "doclint/base/strings.h"

#include <optional>

namespace doclint::doxygen {

/// Matches one kind of bracket in one pass, on first use, so that unclosed ones cost nothing.
/// No pair reaches across a blank line.
class Pairs {
public:
  Pairs(std::string_view text, char opener, char closer)
      : text_(text), opener_(opener), closer_(closer) {}

  /// npos if the bracket at `offset` is never closed.
  std::size_t closer_of(std::size_t offset) const;

private:
  std::string_view text_;
  char opener_;
  char closer_;
  mutable std::optional<std::unordered_map<std::size_t, std::size_t>> closers_;
};

/// Whether the line after the line break at `newline` holds only white space.
bool ends_paragraph(std::string_view text, std::size_t newline);

} // namespace doclint::doxygen
