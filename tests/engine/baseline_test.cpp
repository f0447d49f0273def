#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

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
  EXPECT_THAT(project.read("known.json"), ::testing::Not(HasSubstr("gone")));
}

TEST_F(Baseline, ForgetsADeletedFile) {
  project.shell("rm -r docs");
  run({"--update-baseline"});
  EXPECT_THAT(project.read("known.json"), ::testing::Not(HasSubstr("lost.md")));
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
