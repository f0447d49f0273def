#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

namespace doclint {

/// The known findings of one rule for one target in one file. No line is kept, so lines may move.
struct BaselineEntry {
  std::string path; ///< relative
  std::string rule;
  std::string target;
  std::size_t count = 1;

  auto key() const { return std::tie(path, rule, target); }
};

/// Sorted by key, each key once.
using Baseline = std::vector<BaselineEntry>;

/// Sorts, and keeps the highest count of each key.
void normalize(Baseline& baseline);

/// Text as a baseline stores it: JSON cannot hold bytes that are not UTF-8.
std::string storable(std::string text);

/// Throws UsageError for a damaged file, or one of a newer version.
Baseline parse_baseline(std::string_view text);
std::string baseline_text(const Baseline& baseline);

} // namespace doclint
