#pragma once

#include "doclint/base/strings.h"
#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {

inline constexpr std::string_view autodoc_conf = "extensions = ['sphinx.ext.autodoc']\n";

/// The target of each finding, with " (note)" after a note.
inline Lines python_targets(const Project& project, const Lines& arguments = {}) {
  Lines targets;
  for (const Reported& finding : project.report(arguments)) {
    targets.push_back(finding.target + (finding.level == "note" ? " (note)" : ""));
  }
  return targets;
}

/// The same for a package `pkg` of one file, and a manual of one page.
inline Lines python_targets(std::string_view code, std::string_view page,
                            std::string_view settings = {}) {
  return python_targets(Project{{"pkg/__init__.py", code},
                                {"docs/conf.py", std::string(autodoc_conf) + std::string(settings)},
                                {"docs/index.rst", page}});
}

/// Writes each did-you-mean in place of its target, and returns them all.
inline Lines apply_suggestions(const Project& project) {
  Lines suggestions;
  for (const Reported& finding : project.report()) {
    suggestions.push_back(finding.suggestion);
    if (!finding.suggestion.empty()) {
      project.write(finding.path,
                    replace_all(project.read(finding.path), finding.target, finding.suggestion));
    }
  }
  return suggestions;
}

} // namespace doclint::testing
