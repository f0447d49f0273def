#include "doclint/text/name_index.h"

#include "doclint/text/strings.h"

#include <algorithm>
#include <numeric>

namespace doclint {
namespace {

constexpr std::ptrdiff_t neighbours_tried = 100;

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

std::string NameIndex::nearest(std::string_view wanted) const {
  Nearest nearest(wanted);
  const auto offer_around = [&](std::ptrdiff_t middle, const auto& name_at) {
    const std::ptrdiff_t end = std::min(middle + neighbours_tried, std::ssize(names_));
    for (auto at = std::max<std::ptrdiff_t>(middle - neighbours_tried, 0); at < end; ++at) {
      nearest.offer(name_at(static_cast<std::size_t>(at)));
    }
  };
  offer_around(std::lower_bound(names_.begin(), names_.end(), wanted, starts_before) -
                   names_.begin(),
               [&](std::size_t at) -> std::string_view { return names_[at]; });
  const auto ends_earlier = [&](std::uint32_t name) { return ends_before(names_[name], wanted); };
  offer_around(std::partition_point(by_end_.begin(), by_end_.end(), ends_earlier) - by_end_.begin(),
               [&](std::size_t at) -> std::string_view { return names_[by_end_[at]]; });
  return nearest.best();
}

} // namespace doclint
