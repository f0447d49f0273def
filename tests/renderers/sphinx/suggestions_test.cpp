// A did-you-mean, written in place of the target, gives a link that holds.

#include "doclint/base/strings.h"
#include "documents.h"

namespace doclint::testing {
namespace {

void expect_suggestions_hold(const std::string& path, std::string text, std::size_t count) {
  const Project project{{"conf.py", "extensions = ['myst_parser']\nmyst_heading_anchors = 2\n"},
                        {"images/chart.png", ""},
                        {"notes.md", "# Notes\n\n## Cooling down\n"},
                        {"guide/setup.rst",
                         ".. _install:\n\nFirst steps\n===========\n\n"
                         ".. glossary::\n\n   bisque\n      Fired once.\n\n.. confval:: timeout\n\n"
                         ".. math:: x\n   :label: entropy\n\n"
                         ".. program:: kiln\n\n.. option:: --verbose\n"},
                        {path, text}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), count);
  for (const Reported& finding : findings) {
    ASSERT_NE(finding.suggestion, "") << finding.message;
    text = replace_all(text, finding.target, finding.suggestion);
  }
  project.write(path, text);
  EXPECT_EQ(reported_targets(project, {"--show-unjudged"}), Lines{}) << text;
}

TEST(SphinxSuggestions, HoldInRst) {
  expect_suggestions_hold(
      "guide/use.rst",
      ":ref:`instll` :term:`bisqe` :confval:`timeuot` :eq:`entrpy` :option:`kiln --verbse`\n"
      ":doc:`/guide/setpu` :doc:`../ntes` :doc:`setup.rst` trackr_ |prodct|\n"
      "`a <../notse.html>`_ `b <setup.html#first-stps>`_\n\n"
      ".. image:: /images/chrt.png\n.. _tracker: setup.html\n.. |product| replace:: Kiln\n",
      13);
}

TEST(SphinxSuggestions, HoldInMyst) {
  expect_suggestions_hold("guide/use.md",
                          "# Use\n\n{ref}`instll` [a](isntall) [b](../ntes.md) [c](setpu.rst)\n"
                          "[d](../notes.md#cooling-dwn) ![e](../images/chrt.png)\n",
                          6);
}

TEST(SphinxSuggestions, LeaveOutALabelThatHasNoTitleToShow) {
  const Project project{
      {"conf.py", ""}, {"index.rst", ".. _install:\n\nText.\n\n:ref:`instal` :ref:`a <instal>`\n"}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].suggestion, "");
  EXPECT_EQ(findings[1].suggestion, "install");
  project.write("index.rst", ".. _install:\n\nText.\n\n:ref:`a <install>`\n");
  EXPECT_EQ(reported_targets(project), Lines{});
}

} // namespace
} // namespace doclint::testing
