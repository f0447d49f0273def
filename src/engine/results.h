#pragma once

#include "doclint/core/finding.h"

namespace doclint {

/// Sorts by path and position, and keeps one of the findings that two renderers both made.
void sort_and_merge(std::vector<Finding>& findings);

/// Names each of the sorted findings by its rule, file, target and rank among its like, so that
/// moving lines changes nothing. Paths count from `root`.
void add_fingerprints(std::vector<Finding>& findings, const std::string& root);

/// Counts the findings by level, and those that have a fix.
void count_findings(Results& results);

} // namespace doclint
