#include "doclint/base/name_index.h"

#include "doclint/base/strings.h"

#include <algorithm>
#include <numeric>

namespace doclint {
namespace {

constexpr std::ptrdiff_t neighbours_tried = 100;
/// A name as near to many others, as `letter_U` is to its siblings, is no slip for any of them.
constexpr std::size_t most_ties = 4;

bool letter_before(char a, char b) { return to_lower(a) < to_lower(b); }

bool starts_before(std::string_view a, std::string_view b) {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), letter_before);
}

bool ends_before(std::string_view a, std::string_view b) {
  return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend(), letter_before);
}

} // namespace

NameIndex::NameIndex(std::vector<std::string> names)
    : names_(std::move(names)), by_end_(names_.size()) {
  // Names that differ only in case get a fixed order, whatever order they came in.
  std::sort(names_.begin(), names_.end(), [](const std::string& a, const std::string& b) {
    return starts_before(a, b) || (!starts_before(b, a) && a < b);
  });
  std::iota(by_end_.begin(), by_end_.end(), 0U);
  std::sort(by_end_.begin(), by_end_.end(),
            [&](std::uint32_t a, std::uint32_t b) { return ends_before(names_[a], names_[b]); });
}

Suggestion NameIndex::nearest(std::string_view wanted) const {
  const auto ends_earlier = [&](std::uint32_t name) { return ends_before(names_[name], wanted); };
  const auto around = [&](std::ptrdiff_t middle) {
    return std::pair(std::max<std::ptrdiff_t>(middle - neighbours_tried, 0),
                     std::min(middle + neighbours_tried, std::ssize(names_)));
  };
  const auto [first, last] = around(
      std::lower_bound(names_.begin(), names_.end(), wanted, starts_before) - names_.begin());
  const auto [first_by_end, last_by_end] =
      around(std::partition_point(by_end_.begin(), by_end_.end(), ends_earlier) - by_end_.begin());

  Nearest nearest(wanted);
  std::size_t ties = 0;
  const auto offer = [&](std::string_view name) {
    const std::size_t distance = edit_distance(wanted, name, nearest.distance());
    if (distance <= nearest.distance()) {
      ties = distance < nearest.distance() ? 1 : ties + 1;
      nearest.offer(name);
    }
  };
  std::for_each(names_.begin() + first, names_.begin() + last, offer);
  for (std::ptrdiff_t at = first_by_end; at < last_by_end; ++at) {
    if (const std::ptrdiff_t name = by_end_.begin()[at]; name < first || name >= last) {
      offer(names_.begin()[name]);
    }
  }
  return ties <= most_ties ? nearest.best() : "";
}

} // namespace doclint
