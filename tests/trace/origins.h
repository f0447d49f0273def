#pragma once

#include "support/project.h"

#include <set>

namespace doclint::testing {

/// "target origin" for the findings in `built`, with the help where there is no origin. Sorted,
/// and each once.
inline Lines origins(const Project& project, const std::string& built, const std::string& source) {
  std::set<std::string> lines;
  for (const Reported& finding : project.report({built, "--source", source})) {
    lines.insert(finding.target + ' ' + (finding.origin.empty() ? finding.help : finding.origin));
  }
  return {lines.begin(), lines.end()};
}

} // namespace doclint::testing
