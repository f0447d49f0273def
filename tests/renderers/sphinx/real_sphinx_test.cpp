// The projects in fixtures/renderers/sphinx, given to Sphinx and to doclint.

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "documents.h"

#include <filesystem>
#include <set>

namespace doclint::testing {
namespace {

/// Builds `source` into `.site`, and gives Sphinx's warnings.
Lines sphinx_warnings(const Project& project, const std::string& source) {
  const Output sphinx = project.shell("sphinx-build -q -N -b html " + source + " .site");
  EXPECT_EQ(sphinx.exit_code, 0) << sphinx.err;
  Lines warnings;
  const std::string log = replace_all(sphinx.err, "directive path:\n", "directive path: ");
  for (const std::string_view line : split(log, '\n')) {
    if (contains(line, "WARNING: ") || contains(line, "ERROR: ") || contains(line, "CRITICAL: ")) {
      warnings.push_back(ascii_lower(line));
    }
  }
  return warnings;
}

/// Sphinx prints a name in lower case and a path resolved, and blames the start of the paragraph.
bool is_about(std::string_view warning, const Reported& finding) {
  const std::string name = ascii_lower(replace_all(file_name_of(finding.target), "#", ""));
  const std::size_t at = warning.rfind(name);
  return at != npos && contains(" '\"/", char_at(warning, at - 1)) &&
         (at + name.size() == warning.size() || contains(" '\",", warning[at + name.size()]));
}

/// Each finding needs a warning about its target, and each warning a finding.
void expect_agreement(const std::vector<Reported>& findings, const Lines& warnings) {
  for (const Reported& finding : findings) {
    EXPECT_NE(finding.level, "note") << finding.message;
    EXPECT_TRUE(std::ranges::any_of(warnings, [&](const auto& w) { return is_about(w, finding); }))
        << "Sphinx does not warn of: " << finding.message;
  }
  for (const std::string& warning : warnings) {
    // Sphinx reports a dead [#name]_ twice, once without its name.
    EXPECT_TRUE(contains(warning, "too many autonumbered") ||
                std::ranges::any_of(findings, [&](const auto& f) { return is_about(warning, f); }))
        << "doclint misses: " << warning;
  }
}

TEST(RealSphinx, AgreesOnNamesFilesAndUrls) {
  const Project project;
  project.copy_fixture("renderers/sphinx/manual");
  std::vector<Reported> findings = project.report({"--exclude", "reference/urls.rst"});
  const Lines urls = reported_targets(project, {"reference/urls.rst"});
  EXPECT_GT(findings.size(), 35U);
  expect_agreement(findings, sphinx_warnings(project, "."));

  // Sphinx does not judge URLs, so its pages do.
  EXPECT_EQ(urls.size(), 6U);
  EXPECT_EQ(urls, reported_targets(project, {".site/reference/urls.html"}));
}

TEST(RealSphinx, AgreesOnMystAndSectionLabels) {
  const Project project;
  project.copy_fixture("renderers/sphinx/myst");
  const std::vector<Reported> findings = project.report();
  EXPECT_GT(findings.size(), 10U);
  expect_agreement(findings, sphinx_warnings(project, "."));
}

TEST(RealSphinx, AgreesOnCommentsThatBreatheShows) {
  const Project project;
  project.copy_fixture("renderers/sphinx/breathe");
  const std::vector<Reported> findings = project.report();
  EXPECT_EQ(findings.size(), 4U);
  ASSERT_EQ(project.shell("doxygen").exit_code, 0);
  expect_agreement(findings, sphinx_warnings(project, "docs"));
}

TEST(RealSphinx, AgreesOnOptionsEquationsAndAddedTypes) {
  const Project project{
      {"conf.py", "nitpicky = True\ndef setup(app):\n  app.add_crossref_type('stage', 'stage')\n"},
      {"index.rst", "A\n=\n\n.. program:: kiln fire\n\n.. option:: -t N, --top=N\n\n"
                    ".. envvar:: KILN_HOME\n\n.. stage:: bisque\n\n.. math:: x\n   :label: heat\n\n"
                    ":option:`-t` :option:`--top=3` :option:`--cone` :eq:`heat` :eq:`work`\n"
                    ":envvar:`KILN_HOME` :envvar:`OVEN` :stage:`bisque` :stage:`glaze`\n\n"
                    ".. program:: None\n\n:option:`kiln fire --top` :option:`--top`\n"}};
  const std::vector<Reported> findings = project.report();
  EXPECT_EQ(findings.size(), 5U);
  expect_agreement(findings, sphinx_warnings(project, "."));
}

TEST(RealSphinx, LeavesLostReferencesInItsPages) {
  const Project project{{"docs/conf.py", "project = 'a'\n"},
                        {"docs/index.rst",
                         ".. _top:\n\nA :term:`kiln`\n==============\n\n"
                         ".. glossary::\n\n   kiln\n      An oven.\n\n"
                         ":ref:`top` :ref:`it's lost <lost>` :doc:`index` :doc:`gone`\n"
                         ":term:`cone` :term:`!clay` :func:`run`\n"}};
  EXPECT_EQ(sphinx_warnings(project, "docs").size(), 3U);
  Lines origins;
  for (const Reported& finding : project.report({".site/index.html", "--source", "docs"})) {
    origins.push_back(finding.level + " " + finding.origin);
  }
  EXPECT_EQ(origins, (Lines{"error docs/index.rst:11:29", "error docs/index.rst:11:55",
                            "error docs/index.rst:12:8"}));
}

TEST(RealSphinx, BuildsFixedTextIntoTheLinksThatWereMeant) {
  const Project project{{"conf.py", "project = 'a'\n"},
                        {"index.rst", "A\n=\n\nSee [one](https://example.org/1), "
                                      "`two <https://example.org/2>`,\n"
                                      "https://example.org/3 and buf[0].\n"}};
  EXPECT_EQ(project.run({"--strict", "--fix"}).exit_code, 0);
  EXPECT_EQ(sphinx_warnings(project, "."), Lines{});
  const std::string page = project.read(".site/index.html");
  for (const char* html :
       {"/1\">one</a>,", "/2\">two</a>,", "/3\">https://example.org/3</a>", " and buf[0].</p>"}) {
    EXPECT_TRUE(contains(page, html)) << html;
  }
}

TEST(SphinxFixtures, GiveAFileAloneWhatItGetsInAWholeRun) {
  for (const std::string fixture :
       {"renderers/sphinx/manual", "renderers/sphinx/myst", "renderers/sphinx/breathe"}) {
    const Project project;
    project.copy_fixture(fixture);
    Lines files;
    for (const auto& file : std::filesystem::recursive_directory_iterator(project.path())) {
      if (is_one_of(extension_of(file.path().string()), ".rst .md .h")) {
        files.push_back(relative_path(file.path().string(), project.path()));
      }
    }
    std::set<std::string> alone;
    for (const std::string& file : files) {
      const Lines findings = project.findings({file});
      alone.insert(findings.begin(), findings.end());
    }
    EXPECT_THAT(project.findings(), ::testing::UnorderedElementsAreArray(alone)) << fixture;
    EXPECT_EQ(project.findings({"-j1"}), project.findings({"-j8"})) << fixture;
  }
}

} // namespace
} // namespace doclint::testing
