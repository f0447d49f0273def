#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"
#include "doclint/rules/rule.h"
#include "support/project.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

TEST(Rules, EachExampleFailsByItsRuleAndIsCorrected) {
  for (const Rule* rule : all_rules()) {
    const RuleExample& example = rule->example;
    // These need a server: tests/services/test_online_outcomes.py runs them.
    if (example.flags == "--online") {
      continue;
    }
    const Project project{{example.file_name, example.failing}};
    for (const std::string_view name : split(example.empty_files, ' ')) {
      if (!name.empty()) {
        project.write(name, "");
      }
    }
    const std::string command = fmt::format("doclint --format concise {}", example.flags);
    EXPECT_THAT(project.shell(command).out, ::testing::HasSubstr(fmt::format("[{}]", rule->name)));
    project.write(example.file_name, example.corrected);
    EXPECT_EQ(project.shell(command + " -q").out, "") << rule->name;
    EXPECT_THAT(project.run({"--explain", std::string(rule->name)}).out,
                ::testing::HasSubstr(std::string(example.failing)));
  }
}

TEST(Rules, ThePageIsMadeFromTheExplanations) {
  EXPECT_EQ(disk().read_text(repository_path("docs/rules.md")),
            Project().run({"--generate=rules"}).out)
      << "run: scripts/doclint --generate rules >docs/rules.md";
}

} // namespace
} // namespace doclint::testing
