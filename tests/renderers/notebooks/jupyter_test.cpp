// Notebooks of no site, as Jupyter and GitHub show them.

#include "notebooks.h"

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

TEST(Jupyter, AFindingHasItsPlaceInTheFileAndNamesItsCell) {
  const Project project{{"here.csv", ""},
                        {"a.ipynb", notebook_of({prose("\"é\"\t[a](gone.csv) [b](here.csv)"),
                                                 cell("code", "x"), prose("[c](lost.csv)")})}};
  EXPECT_EQ(project.findings(),
            (Lines{"a.ipynb:7:17 dead-link gone.csv", "a.ipynb:23:10 dead-link lost.csv"}));
  EXPECT_EQ(project.report().back().message, "cell 3: lost.csv does not exist");
  const nlohmann::json report = nlohmann::json::parse(project.run({"--format", "json"}).out);
  EXPECT_EQ(report["findings"][1]["cell"], 3);
  EXPECT_TRUE(report["summary"]["unread_by_type"].empty());
}

TEST(Jupyter, AnySpellingOfTheJsonGivesTheSameLinks) {
  const Project project{
      {"é😀.csv", ""},
      {"line.ipynb", "\xEF\xBB\xBF"
                     R"({"cells":[{"source":"[a](\u00e9\ud83d\ude00.csv)\r\n\r\n)"
                     R"x([b](x\/y)","cell_type":"markdown"}],"metadata":{"n":[NaN,-1e+3]}})x"},
      {"crlf.ipynb", replace_all(notebook_of({prose("[a](gone)")}), "\n", "\r\n")},
      {"old.IPYNB", R"x({"worksheets": [{"cells": [{"cell_type": "heading", "source": ["A b"]},
                        {"cell_type": "markdown", "source": ["[a](#A-b) [b](#c)"]}]}]})x"}};
  EXPECT_EQ(project.findings(),
            (Lines{"crlf.ipynb:7:10 dead-link gone", "line.ipynb:1:61 dead-link x/y",
                   "old.IPYNB:2:77 dead-anchor #c"}));
}

TEST(Jupyter, TheFuzzersSeedIsANotebook) {
  const Project project;
  project.copy_fixture("notebooks");
  EXPECT_EQ(reported_targets(project), Lines{"#Tour"});
}

TEST(Jupyter, OnlyMarkdownCellsAreChecked) {
  const Project project{
      {"a.ipynb",
       notebook_of({cell("code", "f[a](b.c)", R"({"outputs": [{"text": ["[a](out) \\\" ]"]}]})"),
                    cell("raw", "[a](raw)"), prose("$f[a](b.c)$ [a](gone)")})}};
  EXPECT_EQ(reported_targets(project), Lines{"gone"});
}

TEST(Jupyter, EachCellIsRenderedByItself) {
  const Project project{
      {"a.ipynb", notebook_of({prose("[one][here]\n\n[here]: a.ipynb\n\n```\n[a](code)"),
                               prose("[the second][here] [a](gone)")})}};
  EXPECT_EQ(reported_targets(project), (Lines{"here", "gone"}));
}

TEST(Jupyter, AHeadingKeepsItsCapitalsAndPunctuation) {
  const Project project{
      {"a.ipynb",
       notebook_of({prose("# Set `up`, fast\n<a id=\"Spot\"></a>"),
                    prose("[a](#Set-up,-fast) [b](#Spot) [c](#Lost) [d](#scrollTo=x)")})},
      {"b.md", "[a](a.ipynb#Set-up,-fast) [b](a.ipynb#set-up-fast)\n"}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].target + ' ' + findings[0].level, "#Lost error");
  EXPECT_EQ(findings[1].suggestion + ' ' + findings[1].level, "a.ipynb#Set-up,-fast warning");
}

TEST(Jupyter, AnAttachmentBelongsToItsCell) {
  const Project project{
      {"a.ipynb",
       notebook_of({prose("![](attachment:my%20plot.png) <img src=\"attachment:my plot.png\">\n"
                          "![](attachment:other.png)",
                          with_attachment),
                    prose("![](attachment:my%20plot.png)")})}};
  EXPECT_EQ(reported_targets(project), (Lines{"attachment:other.png", "attachment:my%20plot.png"}));
}

TEST(Jupyter, CodeMayWriteOnlyTheFilesThatItNames) {
  const Project project{{"a.ipynb", notebook_of({cell("code", "savefig('out/plot.png')"),
                                                 prose("![](out/plot.png) ![](out/lot.png)")})}};
  EXPECT_EQ(reported_targets(project), (Lines{"out/plot.png (note)", "out/lot.png"}));
}

TEST(Jupyter, AJupytextFileHasTheIdsOfItsNotebook) {
  const std::string text = "# Why, then?\n\n[a](#Why,-then?)\n";
  const Project project{{"twin.md", "---\njupytext:\n  formats: ipynb,md\n---\n" + text},
                        {"plain.md", text}};
  EXPECT_EQ(project.findings(), Lines{"plain.md:3:5 dead-anchor #Why,-then?"});
}

TEST(Jupyter, SuppressionCommentsWork) {
  const Project project{
      {"a.ipynb", notebook_of({prose("[a](one) <!-- doclint: ignore -->\n[b](two)\n```"),
                               prose("<!-- doclint: ignore -->\n\n[c](three)"), prose("[d](four)"),
                               prose("Fine. <!-- doclint: ignore -->")})}};
  EXPECT_EQ(project.findings(), (Lines{"a.ipynb:8:10 dead-link two", "a.ipynb:25:10 dead-link four",
                                       "a.ipynb:32:17 unused-suppression doclint: ignore"}));
}

TEST(Jupyter, IllFormedJsonIsUnreadableAndTheRunGoesOn) {
  const Project project{{"a.ipynb", "{\n \"cells\": [\n<<<<<<< HEAD\n]}"},
                        {"b.ipynb", "{}"},
                        {"c.ipynb", R"({"cells": [{"source": "cut)"},
                        {"d.ipynb", "{\"cells\": " + std::string(100'000, '[')},
                        {"e.ipynb", R"({"cells": []} x)"},
                        {"f.ipynb", "version https://git-lfs.github.com/spec/v1\n"},
                        {"g.ipynb", R"({"cells": []})"},
                        {"z.md", "[a](a.ipynb#x) [b](gone)\n"}};
  Lines places;
  for (const Reported& finding : project.report()) {
    places.push_back(finding.path + ':' + std::to_string(finding.line) + ' ' + finding.rule);
  }
  EXPECT_EQ(places,
            (Lines{"a.ipynb:3 unreadable-file", "b.ipynb:1 unreadable-file",
                   "c.ipynb:1 unreadable-file", "d.ipynb:1 unreadable-file",
                   "e.ipynb:1 unreadable-file", "f.ipynb:1 unreadable-file", "z.md:1 dead-link"}));
  EXPECT_THAT(project.run({"f.ipynb"}).out, HasSubstr("git lfs pull"));
}

TEST(MkDocsJupyter, LinksAreFollowedFromThePagesAddress) {
  const std::string tour =
      notebook_of({prose("# Set up, fast\n[a](../guide/#top-two) [b](../guide.md) [c](../plot.png) "
                         "[d](plot.png) [e](#set-up-fast) [f](#Set-up,-fast) [g](tour.ipynb)")});
  const Project project{
      {"mkdocs.yml", "plugins: [mkdocs-jupyter]\nnav: [guide.md, tour.ipynb, lost.ipynb]\n"},
      {"docs/plot.png", ""},
      {"docs/guide.md", "# Top two\n[a](tour.ipynb#set-up-fast) [b](tour.ipynb#gone)\n"},
      {"docs/tour.ipynb", tour}};
  EXPECT_EQ(reported_targets(project), (Lines{"tour.ipynb#gone", "../guide.md", "plot.png",
                                              "#Set-up,-fast", "tour.ipynb", "lost.ipynb"}));
  project.write("mkdocs.yml", "plugins:\n- mkdocs-jupyter:\n    include_source: true\n");
  EXPECT_THAT(reported_targets(project), ::testing::Not(::testing::Contains("tour.ipynb")));
}

TEST(MkDocsJupyter, AnotherPluginMayMakeMarkdownOfANotebook) {
  const Project project{
      {"mkdocs.yml", "plugins: [mknotebooks]\n"},
      {"docs/guide.md", ""},
      {"docs/a.ipynb", notebook_of({prose("# Top Two\n[a](../guide/) [b](guide.md) [c](#top-two) "
                                          "[d](gone.md)")})}};
  EXPECT_EQ(reported_targets(project), Lines{"gone.md (note)"});
}

TEST(MkDocsJupyter, ANotebookThatItLeavesAloneIsReadInJupyter) {
  const Project project{{"mkdocs.yml", "plugins:\n- mkdocs-jupyter:\n    ignore: [raw/*.ipynb]\n"},
                        {"docs/guide.md", ""},
                        {"docs/raw/a.ipynb", notebook_of({prose("[a](../guide.md)")})},
                        {"docs/shown/a.ipynb", notebook_of({prose("[a](../guide.md)")})}};
  EXPECT_EQ(project.findings(), Lines{"docs/shown/a.ipynb:7:10 dead-link ../guide.md"});
  project.write("mkdocs.yml", "site_name: Plain\n");
  EXPECT_EQ(project.findings(), Lines{});
}

} // namespace
} // namespace doclint::testing
