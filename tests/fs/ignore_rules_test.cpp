#include "doclint/base/strings.h"
#include "doclint/fs/ignore_rules.h"
#include "support/project.h"

#include <gtest/gtest.h>

#include <random>

namespace doclint::testing {
namespace {

TEST(IgnoreRules, AgreeWithGit) {
  const std::vector<std::string_view> patterns =
      split("a a/ /a a/b **/b a/** a/**/x.md *.md x.* ?.md [xy].md [!x].md b/* /*/x.md * \\#z.md "
            "#z.md X.md é* [[:alpha:]].md",
            ' ');
  const Project project;
  for (const std::string folder : {"", "a/", "a/b/", "b/", "c/a/"}) {
    for (const char* name : {"x.md", "y.md", "#z.md", "été.md"}) {
      project.write(folder + name, "[a](gone)");
    }
  }
  project.shell("git init -q");
  std::mt19937 random(1);
  for (int round = 0; round < 30; ++round) {
    for (const char* file : {".gitignore", "a/.gitignore"}) {
      std::string lines;
      for (std::size_t count = 1 + random() % 3; count > 0; --count) {
        lines.append(random() % 3 == 0 ? "!" : "").append(patterns[random() % patterns.size()]);
        lines += random() % 4 == 0 ? " \n" : "\n";
      }
      // With nothing left to check, doclint would take the directory for a build's output.
      project.write(file, lines + "!/y.md\n");
    }
    EXPECT_EQ(project.shell("doclint -q --format concise | cut -d: -f1").out,
              project.shell("git -c core.quotePath=off ls-files -o --exclude-standard '*.md'").out)
        << project.read(".gitignore") << "and\n"
        << project.read("a/.gitignore");
  }
}

TEST(IgnoreRules, AnswerAlikeOnceManyQuestionsHaveBuiltTheAutomaton) {
  std::string lines = "*.md\n!x.md\n/a\n**/b/*.c\nc/**\nd/\né?\n[\n";
  for (int filler = 0; filler < 100; ++filler) {
    lines += "**/out" + std::to_string(filler) + "/*.tmp\n";
  }
  const IgnoreRules rules(lines);
  for (int round = 0; round < 200; ++round) {
    for (const char* path : {"y.md", "e/y.md", "a", "b/f.c", "e/b/f.c", "c/e/f", "e/out7/f.tmp"}) {
      ASSERT_EQ(rules.verdict(path, false), true) << path << " in round " << round;
    }
    for (const char* path : {"e/a", "b/e/f.c", "c", "d", "out7/e/f.tmp", "["}) {
      ASSERT_EQ(rules.verdict(path, false), std::nullopt) << path << " in round " << round;
    }
    ASSERT_EQ(rules.verdict("e/x.md", false), false);
    ASSERT_EQ(rules.verdict("e/d", true), true);
  }
}

} // namespace
} // namespace doclint::testing
