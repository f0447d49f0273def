#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

TEST(Suppression, CoversItsLineOrTheNextBlockInMarkdown) {
  expect_findings("a.md", "[a](x.md) <!-- doclint: ignore -->\n"
                          "[a](x.md)\n"
                          "    ^^^^ dead-link\n"
                          "\n"
                          "<!-- doclint: ignore dead-link, dead-anchor made by the release -->\n"
                          "[a](x.md)\n"
                          "[a](#x)\n"
                          "\n"
                          "[a](x.md)\n"
                          "    ^^^^ dead-link\n");
}

TEST(Suppression, CoversOnlyTheRulesThatItNames) {
  expect_findings("a.md", "[a](x.md) [b](#x) <!-- doclint: ignore dead-link -->\n"
                          "              ^^ dead-anchor\n");
}

/// The rules that are reported for a dead link and a bare URL under this comment.
Lines rules_left_by(const std::string& directive) {
  const Project project;
  project.write("a.md", "<!-- doclint: " + directive + " -->\n\n[a](x.md) https://example.org\n");
  Lines rules;
  for (const Reported& finding : project.report({"--strict"})) {
    rules.push_back(finding.rule);
  }
  return rules;
}

TEST(Suppression, ARuleIsNamedWhateverThePunctuation) {
  for (const char* rule : {": bare-url", "=bare-url", "(bare-url)", "[\"bare-url\"]", ", bare-url",
                           " -- bare-url", " `bare-url`", ": Bare_URL", " BareUrl", ": bare url",
                           " (only bare-url)", "\n  bare-url"}) {
    EXPECT_EQ(rules_left_by(std::string("ignore-file") + rule), Lines{"dead-link"}) << rule;
  }
}

TEST(Suppression, AMisspeltOneHidesNothing) {
  for (const char* directive : {"ignore-file: bare-ulr", "ignore-file (no-bare-urls)", "off=urls",
                                "ignore-next-line bare-url", "IGNORE-FILE bare-url", "disable"}) {
    EXPECT_EQ(rules_left_by(directive), (Lines{"unused-suppression", "dead-link", "bare-url"}))
        << directive;
  }
}

TEST(Suppression, AReasonAloneStillCoversEveryRule) {
  for (const char* reason : {" (auto-generated)", ": until the deadline", " -- a dead link"}) {
    EXPECT_EQ(rules_left_by(std::string("ignore-file") + reason), Lines{}) << reason;
  }
}

TEST(Suppression, TurnsARegionOrAFileOff) {
  expect_findings("a.md", "<!-- doclint: off -->\n\n[a](x.md)\n\n[a](y.md)\n\n"
                          "<!-- doclint: on -->\n\n"
                          "[a](x.md)\n"
                          "    ^^^^ dead-link\n");
  expect_findings("a.md", "[a](x.md)\n\n<!-- doclint: ignore-file -->\n");
}

TEST(Suppression, WorksInRst) {
  expect_findings("a.rst", ".. doclint: ignore dead-link\n"
                           "\n"
                           ".. figure:: x.png\n"
                           "\n"
                           "   See `it <x.txt>`_.\n"
                           "\n"
                           ".. image:: y.png\n"
                           "           ^^^^^ dead-link\n");
}

TEST(Suppression, WorksInRust) {
  expect_findings("a.rs", "// doclint: ignore bare-url\n"
                          "/// https://example.org/a\n"
                          "#[doc = \"https://example.org/b\"]\n"
                          "pub fn a() {}\n"
                          "/// https://example.org/c\n"
                          "    ^^^^^^^^^^^^^^^^^^^^^ bare-url\n"
                          "pub fn b() {}\n");
}

TEST(Suppression, WorksInCpp) {
  expect_findings("a.h",
                  "// doclint: ignore\n"
                  "/** https://example.org/a\n"
                  " */\n"
                  "void a();\n"
                  "/// https://example.org/c\n"
                  "    ^^^^^^^^^^^^^^^^^^^^^ bare-url\n"
                  "void b();\n",
                  {"--strict"});
}

TEST(Suppression, CoversTheNextElementInHtml) {
  expect_findings("a.html", "<!-- doclint: ignore -->\n"
                            "<ul><li><ul></ul>\n"
                            "<a href=x.html></a></ul>\n"
                            "<a href=y.html></a>\n"
                            "        ^^^^^^ dead-link\n");
}

TEST(Suppression, WorksInDoxygenXml) {
  const Project project{{"a.xml", "<doxygen><compounddef id='a'><detaileddescription>\n"
                                  "<!-- doclint: ignore -->\n"
                                  "<para><ref refid=''>a</ref></para>\n"
                                  "<para><ref refid=''>b</ref></para>\n"
                                  "</detaileddescription></compounddef></doxygen>\n"}};
  EXPECT_THAT(project.findings(), ::testing::ElementsAre(::testing::StartsWith("a.xml:4:")));
}

TEST(Suppression, IsNotReadInCodeOrStrings) {
  expect_findings("a.md", "```\n<!-- doclint: ignore-file -->\n```\n"
                          "`<!-- doclint: ignore -->` [a](x.md)\n"
                          "                               ^^^^ dead-link\n");
  expect_findings("a.rs", "const A: &str = \"// doclint: ignore-file\";\n"
                          "/// https://example.org/c\n"
                          "    ^^^^^^^^^^^^^^^^^^^^^ bare-url\n"
                          "pub fn b() {}\n");
}

TEST(Suppression, IsReportedWhenItHidesNothing) {
  expect_findings("a.md", "<!-- doclint: ignore dead-link -->\n"
                          "     ^^^^^^^^^^^^^^^^^^^^^^^^^ unused-suppression\n"
                          "[a](a.md)\n");
}

TEST(Suppression, AMistypedOneSaysWhatWasMeant) {
  const Project project{{"a.md", "<!-- doclint: ignore dead-lnik -->\n\n<!-- doclint: ingore -->"}};
  const std::vector<Reported> found = project.report();
  ASSERT_EQ(found.size(), 2U);
  EXPECT_THAT(found[0].message, ::testing::HasSubstr("did you mean \"dead-link\""));
  EXPECT_THAT(found[1].message, ::testing::HasSubstr("did you mean \"ignore\""));
}

TEST(Suppression, IsNotCalledUnusedByARunThatCouldNotNeedIt) {
  expect_findings("a.md", "https://example.org/a <!-- doclint: ignore bare-url -->\n");
  expect_findings("a.md", "[a](https://example.org/a) <!-- doclint: ignore dead-url -->\n");
  expect_findings("a.md", "[a](x.md) <!-- doclint: ignore -->\n", {"--ignore", "dead-link"});
  expect_findings("a.html", "https://example.org/a <!-- doclint: ignore bare-url -->\n");
}

} // namespace
} // namespace doclint::testing
