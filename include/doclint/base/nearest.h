#pragma once

#include "doclint/base/suggestion.h"

#include <concepts>
#include <string>
#include <string_view>

namespace doclint {

/// Insertions, deletions, replacements and swaps of neighbours, ignoring ASCII case.
/// Any result above `limit` is returned as `limit + 1`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit);

/// Whether `name` is one slip away from `suggestion`, which no macro or plugin is likely to
/// explain.
bool is_typo_of(std::string_view name, std::string_view suggestion);

/// Picks the offered name that `wanted` is most likely a slip for, whatever the order of offers.
class Nearest {
public:
  /// `wanted` must outlive this object. Longer names may differ by more edits.
  explicit Nearest(std::string_view wanted);

  void offer(std::string_view candidate, Trust trust = Trust::sole);
  /// The best of another search, whose rivals count here too.
  void offer(const std::same_as<Suggestion> auto& found) { offer(found, found.trust); }
  /// Empty when nothing came close, and rivalled when another name came as close.
  const Suggestion& best() const { return best_; }
  std::size_t distance() const { return distance_; }

private:
  std::string_view wanted_;
  Suggestion best_;
  std::size_t distance_;
};

template <class Names> Suggestion nearest_name(std::string_view wanted, const Names& names) {
  Nearest nearest(wanted);
  for (const auto& name : names) {
    nearest.offer(name);
  }
  return nearest.best();
}

} // namespace doclint
