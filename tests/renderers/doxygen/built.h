#pragma once

#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {

/// Writes `build/html` and `build/xml` for all headers and pages.
inline constexpr std::string_view small_doxyfile =
    "INPUT = .\nOUTPUT_DIRECTORY = build\nGENERATE_XML = YES\nGENERATE_LATEX = NO\n"
    "HAVE_DOT = NO\nQUIET = YES\n";

/// Runs Doxygen with `settings` added to the Doxyfile, and returns its warnings.
inline std::string run_doxygen(const Project& project, std::string_view settings = {}) {
  project.write("Doxyfile", project.read("Doxyfile").append(settings));
  const Output doxygen = project.shell("rm -rf build && doxygen");
  EXPECT_EQ(doxygen.exit_code, 0) << doxygen.err;
  return doxygen.err;
}

/// "origin rule target" of each finding. One without an origin starts with its help.
inline Lines traced(const Project& project, Lines arguments) {
  arguments.insert(arguments.end(), {"--source", "."});
  Lines lines;
  for (const Reported& finding : project.report(arguments)) {
    lines.push_back((finding.origin.empty() ? finding.help : finding.origin) + " " + finding.rule +
                    " " + finding.target);
  }
  return lines;
}

} // namespace doclint::testing
