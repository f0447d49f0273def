#include "support/project.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

TEST(TextReport, ShowsTheLineACaretAndTheWayOut) {
  const Project project{{"a.md", "# Install\n\nSée 日本 [it](#instal).\n"}};
  EXPECT_EQ(project.run().out,
            "a.md:3:13: error[dead-anchor]: this page has no anchor \"instal\"\n"
            "  3 | Sée 日本 [it](#instal).\n"
            "    |               ^^^^^^^\n"
            "  help: did you mean \"#install\"?\n"
            "\n"
            "1 error in 1 file: 0 links hold; --fix --unsafe-fixes would mend 1.\n");
}

TEST(TextReport, FoldsALinkThatATemplateRepeats) {
  const Project project{{"a.html", "<a href=gone.html>"},
                        {"b.html", "<a href=gone.html>"},
                        {"c/d.html", "<a href=../gone.html>"}};
  EXPECT_EQ(project.run({"-q"}).out, "a.html:1:9: error[dead-link]: gone.html does not exist\n"
                                     "  1 | <a href=gone.html>\n"
                                     "    |         ^^^^^^^^^\n"
                                     "  seen in: b.html:1:9 and 1 more page\n\n");
  EXPECT_EQ(project.findings().size(), 3U);
}

/// The headlines of the text report on `pages` pages, each made by putting its number in `page`.
std::string headlines_for(std::string_view page, int pages) {
  const Project project;
  for (int number = 0; number < pages; ++number) {
    project.write(fmt::format("p{:02}.html", number), fmt::format(fmt::runtime(page), number));
  }
  return project.shell("doclint -q | grep -E '^p|alike'").out;
}

TEST(TextReport, FoldsManyTargetsOfOneKind) {
  EXPECT_EQ(headlines_for("<img src=graphs/g{}.png>", 12),
            "p00.html:1:10: error[dead-link]: graphs/g0.png does not exist\n"
            "  alike: 11 more missing .png files in that directory; "
            "--format concise lists them\n");
  EXPECT_THAT(headlines_for("<a href=#details>{}</a>", 12),
              HasSubstr("alike: 11 more pages without that anchor"));
  EXPECT_THAT(headlines_for("<a href=#a{:032x}></a>", 12),
              HasSubstr("alike: 11 more missing anchors with generated names"));
}

TEST(TextReport, ListsAFewTargetsOfOneKindApart) {
  EXPECT_EQ(std::ranges::count(headlines_for("<img src=g{}.png>", 4), '\n'), 4);
}

TEST(TextReport, SuggestsNearMisses) {
  const Project project{{"Setup.md", ""},
                        {"install.md", ""},
                        {"guides/tuning.md", ""},
                        {"a.md", "[a](setup.md) [b](instal.md) [c](tuning.md) [d](other.md)\n"}};
  Lines suggestions;
  for (const Reported& finding : project.report()) {
    suggestions.push_back(finding.suggestion);
  }
  EXPECT_EQ(suggestions, (Lines{"Setup.md", "install.md", "guides/tuning.md", ""}));
}

TEST(TextReport, SuggestsSlashesForAWindowsPath) {
  const Project project{{"a.md", "[a](docs\\b.md)\n"}, {"docs/b.md", ""}};
  EXPECT_EQ(project.report().at(0).suggestion, "docs/b.md");
}

TEST(TextReport, SuggestsNoneOfManySiblings) {
  const Project project{{"a.html", "<p id=part_a><p id=part_b><p id=part_c><p id=part_d>"
                                   "<p id=part_e><a href=#part_u>"}};
  EXPECT_EQ(project.report().at(0).suggestion, "");
}

TEST(TextReport, NoNameOrLineBecomesAWorkflowCommand) {
  const Project project{{"::error::a.md", "[a](gone.md)\n"},
                        {" ::warning::b.md", "[a](gone.md)\n"},
                        {"c::d.md", "##[error] ##vso[task.x] [a](<##[group]>) ## [fine]\n"}};
  for (const char* format : {"text", "concise", "github", "json", "sarif", "gitlab", "junit"}) {
    const std::string out = project.run({"--format", format}).out;
    EXPECT_THAT(out, ::testing::Not(::testing::ContainsRegex("##(vso)?\\["))) << format;
  }
  const std::string out = project.run().out;
  EXPECT_THAT(out, ::testing::StartsWith("./ ::warning::b.md:1:5: "));
  EXPECT_THAT(out, ::testing::HasSubstr("\n./::error::a.md:1:5: "));
  EXPECT_THAT(out, ::testing::HasSubstr("\nc::d.md:1:"));
  EXPECT_THAT(out, ::testing::HasSubstr("## [fine]"));
  EXPECT_EQ(project.run({"##[error]x"}).err, "doclint: #\uFFFD[error]x does not exist\n");
}

TEST(TextReport, SaysNoProblemsOnlyIfAllThatWasNamedWasChecked) {
  const Project project{{"a.md", "Fine.\n"}, {"guide.adoc", "Fine.\n"}};
  EXPECT_EQ(project.run({"a.md"}).out, "No problems in 1 file: 0 links hold.\n");
  EXPECT_THAT(project.run({"guide.adoc"}).out, ::testing::StartsWith("Nothing was checked."));
  EXPECT_THAT(
      project.run({"a.md", "guide.adoc"}).out,
      ::testing::StartsWith("Found nothing in 1 file: 0 links hold; 1 file was not checked."));
  for (const char* flag : {"--quiet", "--format=gitlab"}) {
    EXPECT_THAT(project.run({flag, "guide.adoc"}).err, ::testing::HasSubstr("guide.adoc"));
  }
  EXPECT_EQ(project.run({"--quiet", "a.md"}).err, "");
}

} // namespace
} // namespace doclint::testing
