#pragma once

#include "doclint/baseline/baseline.h"
#include "run.h"

namespace doclint {

/// The settings' baseline, as one run uses it.
class KnownFindings {
public:
  /// Made before any file is checked, as it tells the ledger which links to watch.
  /// Throws UsageError for a file that is damaged, or missing and not about to be written.
  explicit KnownFindings(const Run& run);

  /// Rewrites the file if that was asked for, takes the known findings out of `results`, and
  /// counts them and the mended ones. Throws UsageError.
  void apply(std::span<const Input> inputs, Results& results);

private:
  Baseline read() const;
  /// `changes` hold the new counts of the entries that this run knows better; 0 removes one.
  void update(Baseline changes) const;

  const Run& run_;
  std::string base_; ///< what the entries' paths start from
  Baseline entries_;
};

} // namespace doclint
