#include "doclint/base/nearest.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint {
namespace {

std::size_t edits_allowed(std::size_t length) {
  if (length < 3) {
    return 0;
  }
  return length < 9 ? 1 : 2;
}

} // namespace

// Limits are tiny, so trying each edit at the first difference beats filling a table: most
// candidates are turned down within a few bytes.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > limit) {
    return limit + 1;
  }
  while (!a.empty() && !b.empty() && to_lower(a.front()) == to_lower(b.front())) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) {
    return a.size() + b.size();
  }
  std::size_t best = limit + 1;
  const auto try_edit = [&](std::size_t from_a, std::size_t from_b) {
    if (best > 1) {
      best = std::min(best, 1 + edit_distance(a.substr(from_a), b.substr(from_b), best - 2));
    }
  };
  try_edit(1, 1);
  try_edit(1, 0);
  try_edit(0, 1);
  if (a.size() > 1 && b.size() > 1 && to_lower(a[0]) == to_lower(b[1]) &&
      to_lower(a[1]) == to_lower(b[0])) {
    try_edit(2, 2);
  }
  return best;
}

bool is_typo_of(std::string_view name, std::string_view suggestion) {
  constexpr std::size_t shortest = 4;
  // `step-1` and `step-2` are siblings.
  return name.size() >= shortest && !suggestion.empty() &&
         edit_distance(name, suggestion, 1) <= 1 &&
         without_digits(ascii_lower(name)) != without_digits(ascii_lower(suggestion));
}

Nearest::Nearest(std::string_view wanted)
    : wanted_(wanted), distance_(edits_allowed(wanted.size())) {}

void Nearest::offer(std::string_view candidate, Trust trust) {
  const std::size_t distance = edit_distance(wanted_, candidate, distance_);
  if (distance > distance_ || candidate == wanted_ || candidate.empty()) {
    return;
  }
  if (best_.empty() || distance < distance_) {
    best_ = {std::string(candidate), trust};
    distance_ = distance;
  } else if (candidate != best_ || trust == Trust::rivalled) {
    best_ = {std::string(std::min<std::string_view>(candidate, best_)), Trust::rivalled};
  }
}

} // namespace doclint
