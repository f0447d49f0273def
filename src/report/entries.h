#pragma once

#include "doclint/report/report.h"

#include <string>
#include <vector>

namespace doclint {

/// The findings of one cause, as reports for people show them.
struct ReportEntry {
  /// Its `source()` is the place to show.
  const Finding* lead;
  /// The occurrences in built output, other than the place shown.
  std::vector<const Finding*> seen_in;
  /// What else the entry stands for, such as "11 more pages without that anchor".
  std::string alike{};
};

/// Folds findings that share an origin, or a cause in built output. Sorted by the place shown.
std::vector<ReportEntry> fold_findings(const std::vector<Finding>& findings);

/// Folds further: the many dead targets that one fault of a build leaves, such as images that were
/// not copied. For the text report, where a person must see each cause; the others list them all.
std::vector<ReportEntry> fold_families(std::vector<ReportEntry> entries);

/// The did-you-mean and the help of a finding, a sentence each.
std::vector<std::string> help_lines(const Finding& finding);

} // namespace doclint
