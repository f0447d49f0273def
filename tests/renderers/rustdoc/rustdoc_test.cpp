#include "crates.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/url.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace doclint::testing {
namespace {

/// Each warning of rustdoc's lints, as "path:line link" or "path:line url".
Lines rustdoc_warnings(const Project& project, const std::string& command) {
  const Output rustdoc = project.shell(command);
  EXPECT_EQ(rustdoc.exit_code, 0) << rustdoc.err;
  Lines warnings;
  std::set<std::string> private_links;
  for (const std::string_view line : split(rustdoc.err, '\n')) {
    const std::vector<std::string_view> fields = split(line, ':');
    // Rustdoc reports a private link once for each name of a re-exported item.
    const bool is_repeat = line.starts_with("src/") && contains(line, "links to private item") &&
                           !private_links.emplace(line.substr(0, line.find(' '))).second;
    if (line.starts_with("src/") && !is_repeat) {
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
  const Lines warnings =
      rustdoc_warnings(project, "rustdoc --edition 2021 --crate-type lib --error-format short "
                                "-o .rustdoc src/lib.rs && rm -r .rustdoc");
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
    EXPECT_TRUE(is_one_of(finding.rule, "unresolved-ref private-link")) << finding.target;
  }
}

constexpr std::string_view cargo_doc = "RUSTFLAGS=-Awarnings cargo doc --offline --no-deps "
                                       "--message-format short --target-dir .target";

TEST(Rustdoc, AgreesOnMembersCratesFeaturesPrivacyAndAmbiguity) {
  const Project project;
  project.copy_fixture("renderers/rustdoc/members");
  const Lines flags{"--ignore", "dead-link,dead-anchor"};
  const Lines warnings = rustdoc_warnings(project, std::string(cargo_doc));
  EXPECT_GT(warnings.size(), 30U);
  EXPECT_EQ(as_rustdoc_warnings(project.report(flags)), warnings);
}

TEST(Rustdoc, WritesThePagesThatWeExpect) {
  const Project project;
  project.copy_fixture("renderers/rustdoc/members");
  const auto dead_targets = [&](const std::string& path) {
    std::set<std::string> targets;
    for (const Reported& finding : project.report({path})) {
      if (finding.level == "error") {
        targets.insert(finding.target);
      }
    }
    return targets;
  };
  const std::set<std::string> predicted = dead_targets("src/pages.rs");
  EXPECT_EQ(predicted.size(), 6U);
  const std::set<std::string> anchors = dead_targets("src/anchors.rs");
  EXPECT_EQ(anchors.size(), 7U);
  ASSERT_EQ(project.shell(std::string(cargo_doc)).exit_code, 0);
  std::set<std::string> built;
  for (const std::string& target : dead_targets(".target/doc/kitchen/anchors/index.html")) {
    built.insert(percent_decode(target));
  }
  EXPECT_EQ(built, anchors);
  EXPECT_EQ(dead_targets(".target/doc/kitchen/pages/index.html"), predicted);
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
