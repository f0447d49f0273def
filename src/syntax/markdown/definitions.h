#pragma once

#include "source.h"

#include <vector>

namespace doclint::markdown {

/// CommonMark's limit on the length of a label.
inline constexpr std::size_t max_label_size = 999;

/// `[label]: destination "title"`. Spans index the Source.
struct Definition {
  Span label;
  Span destination;
  /// Through the end of the destination's line.
  Span whole;
};

/// Adds the definitions in `gap`, a stretch between two blocks of which md4c reported no text.
void find_definitions(std::string_view masked, Span gap, std::vector<Definition>& definitions);

/// A label without its line breaks and the quote marks after them.
std::string one_line_label(std::string_view label);

/// Two labels match if their keys are equal.
std::string label_key(std::string_view label);

} // namespace doclint::markdown
