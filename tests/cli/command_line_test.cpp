#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr std::string_view dead_link = "See [it](gone.md).\n";

TEST(CommandLine, ExitsWithWhatItFound) {
  const Project project{{"good.md", "[a](bad.md)\n"}, {"bad.md", dead_link}};
  EXPECT_EQ(project.run({"good.md"}).exit_code, 0);
  EXPECT_EQ(project.run({"bad.md"}).exit_code, 1);
  EXPECT_EQ(project.run().exit_code, 1);
  const Output advisory = project.run({"--advisory"});
  EXPECT_EQ(advisory.exit_code, 0);
  EXPECT_THAT(advisory.out, HasSubstr("gone.md does not exist"));
}

TEST(CommandLine, NamesWhatIsWrongWithItsArguments) {
  const Project project{{"a.md", dead_link}, {"empty/notes.txt", ""}};
  const std::vector<std::pair<Lines, std::string>> cases{
      {{"nowhere"}, "nowhere does not exist"},
      {{"empty"}, "empty holds no file to check"},
      {{"--advisory", "empty"}, "empty holds no file to check"},
      {{"--strcit"}, "did you mean \"--strict\""},
      {{"--format", "jsno"}, "did you mean \"json\""},
      {{"--select", "dead-lnik"}, "did you mean \"dead-link\""},
      {{"--explain", "bare-ulr"}, "did you mean \"bare-url\""},
      {{"--ignore-url", "("}, "--ignore-url"},
      {{"--map-url", "https://example.org"}, "PREFIX=DIR"},
      {{"--root", "nowhere"}, "--root: nowhere is not a directory"},
      {{"--source", "nowhere"}, "--source: nowhere is not a directory"},
      {{"-j", "many"}, "--jobs"},
      {{"-o", "a.md/report.txt"}, "cannot write a.md/report.txt"},
  };
  for (const auto& [arguments, message] : cases) {
    const Output output = project.run(arguments);
    EXPECT_EQ(output.exit_code, 2) << message;
    EXPECT_THAT(output.err, HasSubstr(message));
  }
}

TEST(CommandLine, AnswersHelpAndVersion) {
  const Project project;
  EXPECT_THAT(project.run({"--version"}).out, ::testing::MatchesRegex("doclint [0-9.]+\n"));
  EXPECT_THAT(project.run({"--help"}).out, HasSubstr("--map-url PREFIX=DIR"));
  EXPECT_THAT(project.run({"--explain"}).out, HasSubstr("dead-anchor"));
}

TEST(CommandLine, ChoosesRules) {
  const Project project{{"a.md", "[a](gone.md) [b](#gone) https://example.org/x\n"},
                        {"lib.rs", "/// Reads a[0].\npub fn f() {}\n"}};
  const std::string link = "a.md:1:5 dead-link gone.md";
  const std::string anchor = "a.md:1:18 dead-anchor #gone";
  const std::string url = "a.md:1:25 bare-url https://example.org/x";
  const std::string brackets = "lib.rs:1:13 unescaped-brackets 0";
  EXPECT_EQ(project.findings(), (Lines{link, anchor, brackets}));
  EXPECT_EQ(project.findings({"--strict"}), (Lines{link, anchor, url, brackets}));
  EXPECT_EQ(project.findings({"--no-warnings"}), (Lines{link, anchor}));
  EXPECT_EQ(project.findings({"--select", "bare-url,dead-link"}), (Lines{link, url}));
  EXPECT_EQ(project.findings({"--ignore", "dead-link", "--ignore", "dead-anchor"}),
            Lines{brackets});
  EXPECT_EQ(project.findings({"--ignore-url", "gone", "a.md"}), Lines{});
  EXPECT_THAT(project.run().out, HasSubstr("--strict would add 1"));
}

TEST(CommandLine, ExcludedFilesStillExistAsTargets) {
  const Project project{{"a.md", "[a](old/b.md#b) [b](old/b.md#c)\n"},
                        {"old/b.md", "# B\n[x](gone.md)\n"}};
  EXPECT_EQ(project.findings({"--exclude", "old/"}), Lines{"a.md:1:21 dead-anchor old/b.md#c"});
}

TEST(CommandLine, SkipsWhatGitIgnoresUnlessItIsNamed) {
  const Project project{{".gitignore", "build/\n*.draft.md\n!keep.draft.md\n"},
                        {"a.draft.md", dead_link},
                        {"keep.draft.md", "[a](a.draft.md) [b](b.md)\n"},
                        {"build/.gitignore", "*\n"},
                        {"build/index.html", "<a href=gone.html>"}};
  project.shell("git init -q");
  EXPECT_EQ(project.findings(), Lines{"keep.draft.md:1:21 dead-link b.md"});
  EXPECT_EQ(project.findings({"build"}), Lines{"build/index.html:1:9 dead-link gone.html"});
}

TEST(CommandLine, ChecksAFileOnceHoweverOftenItIsNamed) {
  const Project project{{"docs/a.md", dead_link}};
  EXPECT_EQ(project.findings({".", "docs", "docs/../docs/a.md"}),
            Lines{"docs/a.md:1:10 dead-link gone.md"});
}

TEST(CommandLine, WritesSeveralReportsFromOneRun) {
  const Project project{{"a.md", dead_link}};
  const Output output = project.run({"-o", "out/text.txt", "--report", "concise=short.txt", "-q"});
  EXPECT_EQ(output.exit_code, 1);
  EXPECT_THAT(output.out, IsEmpty());
  EXPECT_THAT(project.read("out/text.txt"), HasSubstr("^^^^^^^"));
  EXPECT_EQ(project.read("short.txt"), "a.md:1:10: error[dead-link]: gone.md does not exist\n");
}

TEST(CommandLine, ColoursOnlyATerminalUnlessTold) {
  const Project project{{"a.md", dead_link}};
  const auto on_terminal = [&](const std::string& command) {
    return project.shell("TERM=xterm NO_COLOR= script -qec '" + command + "' /dev/null").out;
  };
  EXPECT_THAT(project.run().out, Not(HasSubstr("\x1b[")));
  EXPECT_THAT(project.run({"--color", "always"}).out, HasSubstr("\x1b[1;31merror"));
  EXPECT_THAT(on_terminal("doclint"), HasSubstr("\x1b[1;31merror"));
  EXPECT_THAT(on_terminal("NO_COLOR=1 doclint"), HasSubstr(" error[dead-link]: "));
}

TEST(CommandLine, ShowsProgressOnATerminalWhileAFileIsSlow) {
  const Project project{{"a.md", dead_link}};
  const std::string slow = "strace -f -o ../trace -P " + project.path("a.md") +
                           " -e inject=openat:delay_enter=2s doclint";
  const Output output =
      project.shell("TERM=xterm ASAN_OPTIONS=detect_leaks=0 script -qec '" + slow + "' /dev/null");
  EXPECT_THAT(output.out, HasSubstr("checking: 0 of 1 files"));
}

TEST(CommandLine, KeepsFingerprintsWhenLinesMove) {
  const Project project{{"a.md", "[a](gone.md) [b](gone.md)\n"}};
  const std::vector<Reported> before = project.report();
  project.write("a.md", "New.\n\n[a](gone.md)\n[b](gone.md)\n");
  const std::vector<Reported> after = project.report();
  ASSERT_EQ(after.size(), 2U);
  EXPECT_NE(after[0].fingerprint, after[1].fingerprint);
  EXPECT_EQ(after[0].fingerprint, before.at(0).fingerprint);
  EXPECT_EQ(after[1].fingerprint, before.at(1).fingerprint);
}

} // namespace
} // namespace doclint::testing
