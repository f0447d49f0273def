#include "doclint/base/strings.h"
#include "doclint/fix/file_change.h"
#include "doclint/fs/file_system.h"
#include "support/project.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace doclint::testing {
namespace {

std::string fixed(std::string_view name, std::string_view text) {
  const Project project{{name, text}};
  project.run({"--fix", "--strict"});
  return project.read(name);
}

TEST(Fix, SpellsEscapesForTheCommentOrString) {
  EXPECT_EQ(fixed("a.rs", R"(/// a[0][1] https://example.org/a.
#[doc = "b[2] [https://example.org]"]
#[doc = r"c[3]"]
pub fn f() {}
)"),
            R"(/// a\[0\]\[1\] <https://example.org/a>.
#[doc = "b\\[2\\] <https://example.org>"]
#[doc = r"c\[3\]"]
pub fn f() {}
)");
}

TEST(Fix, FindsTheEndOfAUrl) {
  EXPECT_EQ(fixed("a.md", "(https://example.org/a_(b)), **https://example.org/c**!\n"
                          "https://example.org/__init__.py; https://example.org/d\\_e--f,g.\n"),
            "(<https://example.org/a_(b)>), **<https://example.org/c>**!\n"
            "<https://example.org/__init__.py>; <https://example.org/d_e--f,g>.\n");
}

TEST(Fix, LeavesAUrlWhoseEndIsInDoubt) {
  const std::string text =
      "<https://example.org/a and https://example.org/f(x y) https://example.org/__b__\n";
  EXPECT_EQ(fixed("a.md", text), text);
}

TEST(Fix, LeavesMistypedLinksAndBuiltOutputAlone) {
  for (const auto& [name, text] :
       Project::Files{{"a.md", "[a][typo] [`Name`] [d](A.md)\n[e]: https://example.org\n"},
                      {"a.rs", "/// See [`Typo`].\npub fn f() {}\n"},
                      {"a.html", "<p>a[0] https://example.org</p>\n"}}) {
    EXPECT_EQ(fixed(name, text), text);
  }
}

TEST(Fix, TouchesMarkdownOnlyUnderStrict) {
  const Project project{{"a.md", "a[0] https://example.org\n"}};
  EXPECT_EQ(project.run({"--fix"}).exit_code, 0);
  EXPECT_EQ(project.read("a.md"), "a[0] https://example.org\n");
}

TEST(Fix, KeepsEveryOtherByte) {
  EXPECT_EQ(fixed("a.md", "\xEF\xBB\xBF[0] é\r\n\xFF\n\rb[1]"),
            "\xEF\xBB\xBF\\[0\\] é\r\n\xFF\n\rb\\[1\\]");
}

TEST(Fix, ReportsWhatIsLeftWhereItNowStands) {
  const Project project{{"a.md", "a[0] [b](gone.md)\n"}, {"b.md", "a[0]\n"}};
  EXPECT_TRUE(project.report({"--strict"}).at(0).has_fix);
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "--fix", project.run({"--strict"}).out);
  EXPECT_EQ(project.findings({"--strict", "--fix", "a.md"}), Lines{"a.md:1:12 dead-link gone.md"});
  const Output clean = project.run({"--strict", "--fix", "b.md"});
  EXPECT_EQ(clean.exit_code, 0);
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "1 fixed", clean.out);
}

TEST(Fix, KeepsTheModeAndASymlink) {
  const Project project{{"real.md", "a[0]\n"}};
  ASSERT_EQ(project.shell("chmod 750 real.md && ln -s real.md link.md").exit_code, 0);
  EXPECT_EQ(project.run({"--strict", "--fix", "link.md", "real.md"}).exit_code, 0);
  EXPECT_EQ(project.read("real.md"), "a\\[0\\]\n");
  EXPECT_TRUE(std::filesystem::is_symlink(project.path("link.md")));
  EXPECT_EQ(project.shell("stat -c %a real.md").out, "750\n");
}

TEST(Fix, AReadOnlyFileIsAnErrorAndTheOthersAreFixed) {
  const Project project{{"a.md", "a[0]\n"}, {"b.md", "b[0]\n"}};
  const Output output = project.shell("chmod 444 a.md && doclint --strict --fix");
  EXPECT_EQ(output.exit_code, 2);
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "cannot fix a.md: it is read-only", output.err);
  EXPECT_EQ(project.read("a.md"), "a[0]\n");
  EXPECT_EQ(project.read("b.md"), "b\\[0\\]\n");
}

TEST(Fix, AWriteThatFailsHalfwayLeavesTheOriginal) {
  const std::string text = "a[0]\n" + std::string(4000, 'x');
  const Project project{{"a.md", text}};
  const Output output = project.shell("ulimit -f 2 && doclint --strict --fix -q");
  EXPECT_EQ(output.exit_code, 2);
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "cannot fix a.md: File too large", output.err);
  EXPECT_EQ(project.read("a.md"), text);
  EXPECT_EQ(project.shell("ls -A").out, "a.md\n");
}

TEST(Fix, RefusesAFileThatChangedSinceItWasRead) {
  const Fix fix{{{{0, 1}, "b\nc"}}, stable_hash("a\n")};
  EXPECT_EQ(plan_change("a\r\n", {&fix}).after(), "b\r\nc\r\n");
  EXPECT_THROW(plan_change("z\n", {&fix}), FileError);
}

TEST(Fix, OfTwoOverlappingFixesTheSecondIsLeftWhole) {
  const Fix first{{{{0, 2}, "X"}}, stable_hash("abcd")};
  const Fix second{{{{1, 1}, "<"}, {{4, 4}, ">"}}, stable_hash("abcd")};
  const FileChange change = plan_change("abcd", {&first, &second});
  EXPECT_EQ(change.after(), "Xcd");
  EXPECT_EQ(change.fixes, 1U);
}

TEST(Diff, PrintsAPatchAndWritesNothing) {
  const std::string text = "a[0]\n2\n3\n4\n5\n6\n7\n8\nb[1]";
  const Project project{{"a.md", text}};
  const Output output = project.run({"--strict", "--diff"});
  EXPECT_EQ(output.exit_code, 1);
  EXPECT_EQ(output.out, "--- a/a.md\n+++ b/a.md\n"
                        "@@ -1,4 +1,4 @@\n-a[0]\n+a\\[0\\]\n 2\n 3\n 4\n"
                        "@@ -6,4 +6,4 @@\n 6\n 7\n 8\n-b[1]\n\\ No newline at end of file\n"
                        "+b\\[1\\]\n\\ No newline at end of file\n");
  EXPECT_EQ(project.read("a.md"), text);
}

TEST(Diff, GitAppliesItInASubdirectoryWithOddNames) {
  const Project project{{"d/a b.md", "a[0]\r\n"}, {"d/é\"\t.md", "b[0]\n"}};
  EXPECT_EQ(project.shell("git init -q && cd d && doclint --strict --diff | git apply").exit_code,
            0);
  EXPECT_EQ(project.findings({"--strict"}), Lines{});
}

TEST(Diff, WinsOverFixAndReportsOnStandardError) {
  const Project project{{"a.md", "a[0] [b](gone.md)\n"}, {"doclint.toml", "fix = true\n"}};
  const Output output = project.run({"--strict", "--diff"});
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "dead-link", output.err);
  EXPECT_PRED_FORMAT2(::testing::IsNotSubstring, "dead-link", output.out);
  EXPECT_EQ(project.read("a.md"), "a[0] [b](gone.md)\n");
  EXPECT_EQ(project.run({"--diff", "--baseline", "b.json", "--update-baseline"}).exit_code, 2);
}

TEST(Diff, SaysWhereAPatchForFilesAboveItApplies) {
  const Project project{{"a.md", "a[0]\n"}, {"d/b.md", ""}};
  const Output output = project.shell("cd d && doclint --strict --diff ../a.md");
  EXPECT_TRUE(output.out.starts_with("--- a/a.md\n"));
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "Apply the patch in " + project.path(), output.err);
}

} // namespace
} // namespace doclint::testing
