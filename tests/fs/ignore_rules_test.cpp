#include "doclint/base/strings.h"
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

} // namespace
} // namespace doclint::testing
