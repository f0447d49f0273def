#pragma once

#include "support/project.h"

namespace doclint::testing {

inline constexpr std::string_view demo_manifest =
    "[package]\nname = \"demo\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";

/// `expect_findings` for the root file of a library.
inline void expect_in_crate(std::string_view marked_text) {
  expect_findings(Project{{"Cargo.toml", demo_manifest}}, "src/lib.rs", marked_text);
}

/// The targets of a library's findings, with the level of each that is no error.
inline Lines reported_in(std::string_view source, const Lines& arguments = {},
                         std::string_view more_manifest = "") {
  const std::string manifest = std::string(demo_manifest) + std::string(more_manifest);
  Lines targets;
  for (const Reported& finding :
       Project{{"Cargo.toml", manifest}, {"src/lib.rs", source}}.report(arguments)) {
    targets.push_back(finding.target + (finding.level == "error" ? "" : " " + finding.level));
  }
  return targets;
}

} // namespace doclint::testing
