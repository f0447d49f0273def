#pragma once

#include "support/project.h"

namespace doclint::testing {

inline constexpr std::string_view demo_manifest =
    "[package]\nname = \"demo\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";

/// `expect_findings` for the root file of a library.
inline void expect_in_crate(std::string_view marked_text) {
  expect_findings(Project{{"Cargo.toml", demo_manifest}}, "src/lib.rs", marked_text);
}

} // namespace doclint::testing
