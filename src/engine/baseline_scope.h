#pragma once

#include "doclint/baseline/baseline.h"
#include "run.h"

#include <unordered_map>

namespace doclint {

/// Tells what a run has learned about the entries of a baseline. An entry is mended only when its
/// link was judged and holds, or is gone; that the run made no finding for it is not enough.
class BaselineScope {
public:
  /// Made once the run's ledger is complete.
  BaselineScope(const Run& run, std::span<const Input> inputs);

  /// How many of the entry's findings were seen again or could not be judged, up to its count.
  /// `path` is the entry's, made absolute.
  std::size_t standing(const BaselineEntry& entry, const std::string& path) const;

private:
  bool would_report(const BaselineEntry& entry, const std::string& path) const;
  bool is_deleted(const std::string& path) const;
  bool is_site_built(const std::string& page, const Entry& nearest) const;
  bool is_under_named_path(std::string_view path) const;

  const Run& run_;
  std::unordered_map<const Entry*, const Input*> inputs_;
};

} // namespace doclint
