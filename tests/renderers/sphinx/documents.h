#pragma once

#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {

/// The target of each finding, with " (note)" after a note.
inline Lines reported_targets(const Project& project, const Lines& arguments = {}) {
  Lines targets;
  for (const Reported& finding : project.report(arguments)) {
    targets.push_back(finding.target + (finding.level == "note" ? " (note)" : ""));
  }
  return targets;
}

/// The same for a Sphinx project of one document.
inline Lines reported_under(std::string_view conf_py, std::string_view index_rst) {
  return reported_targets(Project{{"conf.py", conf_py}, {"index.rst", index_rst}});
}

} // namespace doclint::testing
