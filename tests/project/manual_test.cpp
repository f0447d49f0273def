#include "doclint/base/strings.h"
#include "doclint/config/options.h"
#include "doclint/fs/file_system.h"
#include "support/project.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace doclint::testing {
namespace {

/// The fenced blocks of one language in the README and under docs/.
Lines manual_blocks(const std::string& language) {
  Lines pages{repository_path("README.md")};
  for (const auto& file : std::filesystem::directory_iterator(repository_path("docs"))) {
    if (file.path().extension() == ".md") {
      pages.push_back(file.path());
    }
  }
  const std::string fence = "\n```" + language + '\n';
  Lines blocks;
  for (const std::string& page : pages) {
    const std::string text = disk().read_text(page);
    for (std::size_t at = 0; (at = text.find(fence, at)) != npos;) {
      at += fence.size();
      blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
  }
  return blocks;
}

/// A `console` block runs in a copy of the demo. In its output, a line `...` stands for any lines.
TEST(Manual, ConsoleBlocksShowRealOutput) {
  const Lines blocks = manual_blocks("console");
  ASSERT_FALSE(blocks.empty());
  for (const std::string& block : blocks) {
    std::string script = "exec 2>&1\n";
    std::string shown;
    for (const std::string_view line : split(trim_right(block), '\n')) {
      (line.starts_with("$ ") ? script.append(line.substr(2)) : shown.append(line)) += '\n';
    }
    const Project project;
    project.copy_fixture("demo");
    if (contains(script, "fixtures/demo")) {
      project.shell("mkdir -p .moved/demo && mv * .moved/demo && mv .moved fixtures");
    }
    const std::string out = project.shell(replace_all(script, "scripts/doclint", "doclint")).out;
    if (!contains(shown, "...\n")) {
      EXPECT_EQ(out, shown) << script;
    }
    const std::string parts = replace_all(shown, "...\n", "\f");
    std::size_t at = 0;
    for (const std::string_view part : split(parts, '\f')) {
      at = out.find(part, at);
      EXPECT_NE(at, npos) << script << "does not print\n" << part << "but\n" << out;
    }
  }
}

TEST(Manual, EveryOptionIsDescribedAndEveryFlagShownExists) {
  const std::string reference = disk().read_text(repository_path("docs/configuration.md")) +
                                disk().read_text(repository_path("docs/online.md"));
  for (const Option& option : all_options()) {
    EXPECT_TRUE(contains(reference, "--" + std::string(option.name)) ||
                contains(reference, '`' + std::string(option.name) + '`'))
        << option.name;
  }
  for (const std::string& block : manual_blocks("sh")) {
    for (const std::string_view line : split(block, '\n')) {
      // With --help the flags are parsed and nothing runs, so `--online` sends no request.
      if (line.starts_with("doclint ") && !line.ends_with('\\')) {
        const std::string flags(line.substr(8, line.find_first_of("|>#&") - 8));
        EXPECT_EQ(Project().shell("doclint --help " + flags).err, "") << line;
      }
    }
  }
}

TEST(Manual, ConfigurationsAreAccepted) {
  const Lines blocks = manual_blocks("toml");
  ASSERT_FALSE(blocks.empty());
  for (const std::string& block : blocks) {
    // The run ends at the missing path, which is after the file was read and before any request.
    const Output output = Project{{"doclint.toml", block}}.run({"nowhere"});
    EXPECT_THAT(output.err, ::testing::Not(::testing::HasSubstr("doclint.toml"))) << block;
  }
}

} // namespace
} // namespace doclint::testing
