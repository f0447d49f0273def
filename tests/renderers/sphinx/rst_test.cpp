// One reStructuredText file, outside any Sphinx project.

#include "documents.h"

namespace doclint::testing {
namespace {

TEST(Rst, PointsAtTheTargetItself) {
  expect_findings("a.rst", "Caf\xC3\xA9: a `guide\n"
                           "<gone.rst>`_, word_, `two words`_, [3]_ and |name|.\n"
                           " ^^^^^^^^ dead-link\n"
                           "              ^^^^ unresolved-ref\n"
                           "                      ^^^^^^^^^ unresolved-ref\n"
                           "                                    ^ unresolved-ref\n"
                           "                                             ^^^^ unresolved-ref\n"
                           "\n"
                           ".. image:: gone.png\n"
                           "           ^^^^^^^^ dead-link\n"
                           "   :target: other_\n"
                           "            ^^^^^ unresolved-ref\n"
                           "\n"
                           ".. include:: gone.txt\n"
                           "             ^^^^^^^^ dead-link\n");
}

TEST(Rst, PointsIntoTableCells) {
  expect_findings("a.rst", "+---+-------+\n"
                           "| a | one_  |\n"
                           "      ^^^ unresolved-ref\n"
                           "+---+-------+\n"
                           "\n"
                           "=== =====\n"
                           "a   two_\n"
                           "    ^^^ unresolved-ref\n"
                           "=== =====\n"
                           "\n"
                           ".. csv-table::\n"
                           "\n"
                           "   \"\"\"a\"\" three_\", b\n"
                           "          ^^^^^ unresolved-ref\n");
}

TEST(Rst, ExpandsTabsInACellByTheColumnsOfItsTable) {
  const Project project{{"a.rst", "=== ================\n"
                                  "a   ==== =======\n"
                                  "    b\t caf\xC3\xA9_\n"
                                  "    c\t `d\te`_\n"
                                  "    ==== =======\n"
                                  "=== ================\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"a.rst:3:8 unresolved-ref caf\xC3\xA9", "a.rst:4:9 unresolved-ref d e"}));
}

TEST(Rst, NeedsBothHalvesOfALinkedSubstitution) {
  EXPECT_EQ(reported_targets({{"a.rst", "|a|_ |b|_\n\n.. |b| replace:: B\n"}}), (Lines{"a", "b"}));
}

TEST(Rst, ReadsNoProseInLiteralsOrComments) {
  expect_findings("a.rst",
                  "``[a](b.md) x_`` ::\n\n   y_ [0] https://example.org\n\n"
                  "Quoted::\n\n> z_\n\n"
                  ".. code:: rst\n\n   `a <gone>`_\n\n"
                  ".. a comment, w_\n   [b](c.md)\n\n"
                  ".. math:: a[i]_\n\n"
                  "..\n\n   seen_\n"
                  "   ^^^^ unresolved-ref\n",
                  {"--strict"});
}

TEST(Rst, CountsAnonymousTargets) {
  const Project project{{"a.rst", "`One`__ and `two`__.\n\n__ https://example.org\n"}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].message, "this document has 2 anonymous links but 1 anonymous target");
}

TEST(Rst, RefusesATitleThatStandsTwice) {
  const std::string titles = "Notes\n=====\n\nNotes\n=====\n\nSee Notes_.\n";
  EXPECT_EQ(reported_targets({{"a.rst", titles}}), Lines{"Notes"});
  EXPECT_EQ(reported_targets({{"a.rst", titles + "\n.. _notes: https://example.org\n"}}), Lines{});
}

TEST(Rst, TellsALoopFromALinkNamedAfterItsTitle) {
  EXPECT_EQ(reported_targets({{"a.rst", "Notes\n=====\n\nSee `Notes <Notes_>`_.\n"}}), Lines{});
  EXPECT_EQ(reported_targets({{"a.rst", ".. _a: b_\n.. _b: a_\n"}}), (Lines{"b", "a"}));
}

TEST(Rst, FollowsFileRulesOnGitHub) {
  const Project project{{"README.rst", "`a <NEWS.md#one>`_ `b <NEWS.md#two>`_ `c <NEWS.html>`_\n"},
                        {"NEWS.md", "# One\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"NEWS.md#two", "NEWS.html"}));
}

TEST(Rst, GivesItsAnchorsToOtherFormats) {
  const Project project{{"a.rst", ".. _my_label:\n\n1. Set up\n=========\n"},
                        {"b.md", "[a](a.rst#my-label) [b](a.rst#set-up) [c](a.rst#1-set-up) "
                                 "[d](a.rst#setup)\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"a.rst#setup"});
}

TEST(Rst, SpellsOutLinksOfOtherLanguages) {
  const Project project{{"a.rst", "[a](https://example.org/a), <a href=\"b.html\">b</a> and\n"
                                  "`c <https://example.org/c>`; not f[i](x) or `list <int>`.\n"}};
  Lines helps;
  for (const Reported& finding : project.report()) {
    EXPECT_EQ(finding.rule, "wrong-link-syntax");
    helps.push_back(finding.help);
  }
  using ::testing::HasSubstr;
  EXPECT_THAT(helps, ::testing::ElementsAre(HasSubstr("`a <https://example.org/a>`__"),
                                            HasSubstr("`b <b.html>`__"),
                                            HasSubstr("`c <https://example.org/c>`__")));
}

TEST(Rst, GivesTheSameFindingsHoweverItIsSaved) {
  const Lines expected{"a.rst:8:1 unresolved-ref gone"};
  for (const char* text : {"\xEF\xBB\xBF.. _top:\n\nA::\n\n\tcode_\n\ntop_\ngone_",
                           ".. _top:\r\n\r\nA::\r\n\r\n  code_\r\n\r\ntop_\r\ngone_\r\n"}) {
    EXPECT_EQ((Project{{"a.rst", text}}.findings()), expected);
  }
}

std::string fixed_rst(std::string_view name, std::string_view text, Lines arguments = {}) {
  const Project project{{name, text}};
  arguments.emplace_back("--fix");
  project.run(arguments);
  std::string once = project.read(name);
  project.run(arguments);
  EXPECT_EQ(project.read(name), once);
  return once;
}

TEST(RstFix, RewritesLinksOfOtherLanguages) {
  EXPECT_EQ(fixed_rst("a.rst", "See [the spec](https://example.org/a_(b)).\r\n"),
            "See `the spec <https://example.org/a_(b)>`__.\r\n");
  EXPECT_EQ(fixed_rst("a.rst", "<a href=\"https://example.org\">b</a> `c <https://example.org>`"),
            "`b <https://example.org>`__ `c <https://example.org>`__");
  EXPECT_EQ(fixed_rst("a.h", "//! @rst\n//! [a](https://example.org)\n//! @endrst\nint a;\n"),
            "//! @rst\n//! `a <https://example.org>`__\n//! @endrst\nint a;\n");
}

TEST(RstFix, MarksUrlsAndBracketsOnlyUnderStrict) {
  const std::string text = "Read buf[0] at https://example.org/a, as [1]_ says.\n\n.. [1] A.\n";
  EXPECT_EQ(fixed_rst("a.rst", text), text);
  EXPECT_EQ(fixed_rst("a.rst", text, {"--strict"}),
            "Read buf\\[0\\] at `<https://example.org/a>`__, as [1]_ says.\n\n.. [1] A.\n");
}

TEST(RstFix, LeavesWhatAnEditWouldBreak) {
  const char* title = "[a](https://example.org)\n========================\n";
  const char* table = "+--------------------------+\n"
                      "| [a](https://example.org) |\n"
                      "+--------------------------+\n";
  for (const char* text : {title, table, "x[a](https://example.org)s\n",
                           "[``a``](https://example.org)\n", "[a](b.md)\n"}) {
    EXPECT_EQ(reported_targets({{"a.rst", text}}).size(), 1U) << text;
    EXPECT_EQ(fixed_rst("a.rst", text), text);
  }
}

} // namespace
} // namespace doclint::testing
