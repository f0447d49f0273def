#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// As version 1 is written. Every later release must read it.
constexpr std::string_view version_1 = R"({
  "version": 1,
  "findings": [
    {"path": "a.md", "rule": "dead-anchor", "target": "#gone", "count": 1},
    {"path": "a.md", "rule": "dead-link", "target": "gone.md", "count": 2},
    {"path": "docs/b.md", "rule": "dead-link", "target": "lost.md", "count": 1}
  ]
}
)";

struct Baseline : ::testing::Test {
  Project project{{"a.md", "[a](gone.md) [b](gone.md) [c](#gone)\n"},
                  {"docs/b.md", "[a](lost.md)\n"},
                  {"known.json", version_1}};

  Output run(Lines arguments = {}) const {
    arguments.push_back("--baseline=known.json");
    return project.run(arguments);
  }

  /// The file after an update.
  std::string update(Lines arguments = {}) const {
    arguments.push_back("--update-baseline");
    run(arguments);
    return project.read("known.json");
  }
};

TEST_F(Baseline, CanBeLeftAsideForOneRun) {
  project.write("doclint.toml", "baseline = 'known.json'\n");
  EXPECT_EQ(project.findings(), Lines{});
  EXPECT_EQ(project.findings({"--no-baseline"}).size(), 4U);
  EXPECT_EQ(project.run({"--no-baseline", "--update-baseline"}).exit_code, 2);
  EXPECT_EQ(project.read("known.json"), version_1);
}

TEST_F(Baseline, IsWrittenSortedWithALineForEachEntry) {
  project.shell("rm known.json");
  EXPECT_THAT(run().err, HasSubstr("--update-baseline makes it"));
  EXPECT_EQ(run({"--update-baseline"}).exit_code, 0);
  EXPECT_EQ(project.read("known.json"), version_1);
}

TEST_F(Baseline, SurvivesMovedLinesAnotherCheckoutAndAnotherDirectory) {
  project.write("a.md", "New.\n\n[c](#gone)\n[a](gone.md)\n[b](gone.md)\n");
  const Output output =
      project.shell("cp -r . ../other && cd ../other/docs && doclint .. --baseline ../known.json");
  EXPECT_EQ(output.exit_code, 0);
  EXPECT_THAT(output.out, HasSubstr("4 known from the baseline"));
}

TEST_F(Baseline, FailsOnASecondCopyOfAKnownLink) {
  project.write("docs/b.md", "[a](lost.md)\n[a](lost.md)\n");
  EXPECT_EQ(project.findings({"--baseline=known.json"}), Lines{"docs/b.md:2:5 dead-link lost.md"});
}

TEST_F(Baseline, CountsWhatIsMendedOnlyWhereItLooked) {
  project.write("a.md", "[a](gone.md)\n");
  EXPECT_THAT(run().out, HasSubstr("2 known from the baseline; 2 mended"));
  EXPECT_THAT(run({"docs"}).out, HasSubstr("1 known from the baseline."));
  EXPECT_THAT(run({"--select=dead-link"}).out, HasSubstr("; 1 mended"));
}

TEST_F(Baseline, UpdatingFromOneFileKeepsTheOthers) {
  project.write("a.md", "Mended.\n");
  EXPECT_EQ(run({"a.md", "--update-baseline"}).exit_code, 0);
  EXPECT_THAT(project.read("known.json"), HasSubstr("lost.md"));
  EXPECT_THAT(project.read("known.json"), Not(HasSubstr("gone")));
}

TEST_F(Baseline, ForgetsADeletedFile) {
  project.shell("rm -r docs");
  run({"--update-baseline"});
  EXPECT_THAT(project.read("known.json"), Not(HasSubstr("lost.md")));
}

TEST_F(Baseline, ADamagedOrNewerFileIsLeftUntouched) {
  const std::vector<std::pair<std::string_view, std::string>> cases{
      {version_1.substr(0, 90), "damaged"},
      {"<<<<<<< HEAD\n", "damaged"},
      {"", "damaged"},
      {R"({"version": 1, "findings": [{"path": "a.md"}]})", "damaged"},
      {R"({"entries": {}, "version": 2})", "a newer doclint wrote it"}};
  for (const auto& [text, message] : cases) {
    project.write("known.json", text);
    const Output output = run({"--update-baseline"});
    EXPECT_EQ(output.exit_code, 2);
    EXPECT_THAT(output.err, HasSubstr(message));
    EXPECT_EQ(project.read("known.json"), text);
  }
}

TEST_F(Baseline, AFileThatIsNoJsonIsNotQuoted) {
  project.write("known.json", "\n\"token = hunter2\n");
  EXPECT_THAT(run().err, HasSubstr("line 2 is not valid JSON"));
  EXPECT_THAT(run().err, Not(HasSubstr("hunter2")));
}

TEST_F(Baseline, KeepsALinkThatWasNotJudged) {
  EXPECT_EQ(update({"--ignore-url=gone"}), version_1);
  EXPECT_EQ(update({"--exclude=docs"}), version_1);
  project.write("docs/b.md", "[unused]: lost.md\n"); // a note
  EXPECT_EQ(update(), version_1);
  project.write("docs/b.md", "\xFF\xFE");
  EXPECT_EQ(update(), version_1);
  EXPECT_EQ(update({"--ignore=unreadable-file"}), version_1);
  project.shell("ln -sf nowhere docs/b.md");
  EXPECT_EQ(update(), version_1);
  project.shell("rm docs/b.md");
  project.write("docs/b.md", "[a](lost.md)\n");
  project.write("docs/lost.md", "Here.\n");
  EXPECT_THAT(update(), Not(HasSubstr("lost.md")));
}

TEST_F(Baseline, KeepsThePagesOfASiteThatIsNotBuilt) {
  project.write(".gitignore", "build/\n");
  project.write("index.html", "<p>Tracked</p>\n");
  project.write("build/index.html", "<a href='nowhere.html'>a</a>\n");
  project.write("build/old/page.html", "<a href='removed.html'>a</a>\n");
  const std::string both = update({"build"});
  EXPECT_THAT(both, HasSubstr("removed.html"));
  project.shell("mv build ../elsewhere");
  EXPECT_EQ(update(), both);
  project.shell("mv ../elsewhere build && rm -r build/old");
  EXPECT_THAT(update({"build"}), HasSubstr("nowhere.html"));
  EXPECT_THAT(update({"build"}), Not(HasSubstr("removed.html")));
}

TEST_F(Baseline, KeepsAPageThatBecameATemplate) {
  project.write("c.html", "<a href='nowhere.html'>a</a>\n");
  update();
  project.write("c.html", "{% extends 'base' %}<a href='nowhere.html'>a</a>\n");
  EXPECT_THAT(update(), HasSubstr("nowhere.html"));
  project.write("c.html", "<a href='c.html'>a</a>\n");
  EXPECT_EQ(update(), version_1);
}

TEST_F(Baseline, ForgetsMendedBracketsButNotThoseThatOnlyStrictReports) {
  project.write("c.md", "Call handlers[i](event) at https://h.org/x now.\n");
  EXPECT_THAT(update({"--strict"}), HasSubstr("\"event\""));
  project.write("c.md", "Call `handlers[i](event)` at https://h.org/x now.\n");
  EXPECT_THAT(update(), Not(HasSubstr("\"event\"")));
  EXPECT_THAT(update(), HasSubstr("bare-url"));
}

TEST_F(Baseline, ForgetsWhatIsMendedInAnIncludedFile) {
  project.write("c.rst", ".. include:: part.inc\n");
  project.write("part.inc", "See `it <nowhere.html>`_.\n\n.. image:: none.png\n");
  project.write("Cargo.toml", "[package]\nname = 'a'\n");
  project.write("src/lib.rs", "#![doc = include_str!(\"../intro.txt\")]\n");
  project.write("intro.txt", "See [Nope] now.\n");
  const std::string before = update();
  EXPECT_THAT(before, HasSubstr("part.inc"));
  EXPECT_THAT(before, HasSubstr("intro.txt"));
  project.write("part.inc", "No longer ``nowhere.html``.\n");
  project.write("intro.txt", "Mended.\n");
  EXPECT_EQ(update({"a.md"}), before);
  EXPECT_EQ(update(), version_1);
}

TEST_F(Baseline, UpdatesAtOnceKeepEachOthersChangesAndLeaveNoFile) {
  project.write("a.md", "Mended.\n");
  project.shell("for n in $(seq 12); do echo '[a](new.md)' >$n.md; done");
  const std::string files = project.shell("ls -A").out;
  project.shell("ls *.md | xargs -P13 -n1 doclint --baseline known.json --update-baseline");
  EXPECT_THAT(run().out, HasSubstr("13 known from the baseline."));
  EXPECT_EQ(project.shell("ls -A").out, files);
}

TEST_F(Baseline, AFailedWriteLeavesTheOldOne) {
  project.write("c.md", "[a](new.md)\n");
  // TSan writes a scratch file as it starts, unless it has no directory for it.
  const Output output = project.shell("(ulimit -f 0; TMPDIR=nowhere doclint --baseline known.json "
                                      "--update-baseline 2>&1; echo exit $?) | cat");
  EXPECT_THAT(output.out, HasSubstr("cannot write baseline"));
  EXPECT_THAT(output.out, HasSubstr("exit 2"));
  EXPECT_EQ(project.read("known.json"), version_1);
}

TEST_F(Baseline, HoldsAwkwardNames) {
  project.write("caf\xE9 \"x\".html", "<a href='\xFF\"\\.html'>");
  run({"--update-baseline"});
  EXPECT_EQ(project.findings({"--baseline=known.json"}), Lines{});
}

TEST_F(Baseline, NeverHoldsAFileThatWasNotChecked) {
  project.write("broken.xml", "<doxygen>");
  EXPECT_EQ(run({"--update-baseline"}).exit_code, 1);
  EXPECT_EQ(project.read("known.json"), version_1);
}

} // namespace
} // namespace doclint::testing
