#include "crates.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace doclint::testing {
namespace {

/// Each warning of rustdoc's two lints, as "path:line link" or "path:line url".
Lines rustdoc_warnings(const Project& project) {
  const Output rustdoc =
      project.shell("rustdoc --edition 2021 --crate-type lib --error-format short "
                    "-A rustdoc::private_intra_doc_links -o .rustdoc src/lib.rs && rm -r .rustdoc");
  EXPECT_EQ(rustdoc.exit_code, 0) << rustdoc.err;
  Lines warnings;
  for (const std::string_view line : split(rustdoc.err, '\n')) {
    const std::vector<std::string_view> fields = split(line, ':');
    if (line.starts_with("src/")) {
      warnings.push_back(join_path("/", fields[0]).substr(1) + ":" + std::string(fields[1]) +
                         (contains(line, "not a hyperlink") ? " url" : " link"));
    }
  }
  std::ranges::sort(warnings);
  return warnings;
}

Lines as_rustdoc_warnings(const std::vector<Reported>& findings) {
  Lines warnings;
  for (const Reported& finding : findings) {
    warnings.push_back(finding.path + ":" + std::to_string(finding.line) +
                       (finding.rule == "bare-url" ? " url" : " link") +
                       (finding.level == "note" ? " (note)" : ""));
  }
  std::ranges::sort(warnings);
  return warnings;
}

/// Returns the number of warnings.
std::size_t expect_agreement(const Project& project) {
  const Lines warnings = rustdoc_warnings(project);
  EXPECT_EQ(as_rustdoc_warnings(project.report()), warnings);
  return warnings.size();
}

TEST(Rustdoc, WarnsWhereWeDoBeforeAndAfterAFix) {
  const Project project;
  project.copy_fixture("renderers/rustdoc/scopes");
  const std::size_t before = expect_agreement(project);
  EXPECT_GT(before, 50U);

  EXPECT_EQ(project.run({"--fix"}).exit_code, 1);
  EXPECT_LT(expect_agreement(project), before);
  for (const Reported& finding : project.report()) {
    EXPECT_EQ(finding.rule, "unresolved-ref") << finding.target;
  }
}

TEST(Rustdoc, AcceptsFixedBindings) {
  const Project project;
  project.copy_fixture("renderers/rustdoc/bindings");
  EXPECT_GT(expect_agreement(project), 20U);

  EXPECT_EQ(project.run({"--fix"}).exit_code, 0);
  EXPECT_EQ(expect_agreement(project), 0U);
  const std::string generated = project.read("src/generated.rs");
  EXPECT_TRUE(contains(generated, R"(\\param\\[in\\] name)")) << generated;
  EXPECT_TRUE(contains(generated, R"(r" @param values \[out\] Receives values\[count\]")"));
  EXPECT_TRUE(
      contains(project.read("src/lib.rs"),
               "(see <https://example.org/sensor_(library)>, or <https://example.org/faq>)."));
}

} // namespace
} // namespace doclint::testing
