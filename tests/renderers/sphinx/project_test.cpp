// Finding a Sphinx project, and what its conf.py and extensions change.

#include "documents.h"

#include <zlib.h>

namespace doclint::testing {
namespace {

TEST(SphinxProject, IsFoundFromAToctree) {
  const Project project{{"docs/index.rst", ".. _top:\n\nA\n=\n\n.. toctree::\n\n   sub/a\n"},
                        {"docs/sub/a.rst", ":ref:`top` :doc:`/index` :ref:`gone`\n"},
                        {"other/b.rst", ":ref:`unknowable`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"gone"});
  EXPECT_EQ(reported_targets(project, {"docs/sub/a.rst"}), Lines{"gone"});
}

TEST(SphinxProject, StaysApartFromAnother) {
  const Project project{{"a/conf.py", ""},
                        {"a/index.rst", ".. _both:\n.. _only-a:\n\nA\n=\n"},
                        {"b/conf.py", ""},
                        {"b/index.rst", ".. _both:\n\nB\n=\n\n:ref:`both` :ref:`only-a`\n"}};
  EXPECT_EQ(project.findings(), Lines{"b/index.rst:6:19 unresolved-ref only-a"});
}

TEST(SphinxProject, SuggestsItsOwnNames) {
  const Project project{
      {"conf.py", ""},
      {"index.rst", ":ref:`instal` :doc:`setup` :term:`kilm` `a <guide/setup.md>`_\n"},
      {"guide/setup.rst", ".. _install:\n\nA\n=\n\n.. glossary::\n\n   kiln\n      An oven.\n"},
      {"guide/setup.md", "# A\n"}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 4U);
  EXPECT_EQ(findings[0].suggestion, "install");
  EXPECT_EQ(findings[1].suggestion, "guide/setup");
  EXPECT_EQ(findings[2].suggestion, "kiln");
  EXPECT_EQ(findings[3].help, "write :doc:`guide/setup`");
}

TEST(SphinxProject, LeavesAnUnlistedReadmeToGitHub) {
  const Project project{{"conf.py", ""},
                        {"index.rst", "`a <notes.txt>`_\n"},
                        {"README.rst", "`a <notes.txt>`_\n"},
                        {"notes.txt", ""}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].path, "index.rst");
  EXPECT_THAT(findings[0].help, ::testing::HasSubstr(":download:`notes.txt`"));
}

TEST(SphinxProject, ChecksAnOutsideFileWhereItIsIncluded) {
  const Project project{{"docs/conf.py", ""},
                        {"docs/index.rst", ".. _top:\n\nA\n=\n\n.. include:: ../CHANGES.rst\n"},
                        {"CHANGES.rst", ":ref:`top` A_ :ref:`gone`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"gone"});
  EXPECT_EQ(reported_targets(project, {"CHANGES.rst"}), Lines{"gone"});
}

TEST(SphinxProject, ReadsAnIncludedMarkdownChangelogAsMyst) {
  const Project project{
      {"docs/conf.py", "extensions = []\nif html:\n    extensions.extend(('myst_parser',),)\n"},
      {"docs/index.md", "(usage)=\n# A\n\n```{include} ../CHANGELOG.md\n```\n"},
      {"CHANGELOG.md", "[a](usage) [b](gone.md)\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"gone.md"});
}

TEST(SphinxProject, ClosesNoMystFenceWithAnIndentedOne) {
  const Project project{{"conf.py", "extensions = ['myst_parser']\n"},
                        {"index.md",
                         ":::{glossary}\nwarp\n    :::{note}\n    :::\n\nweft\n  Yarn.\n"
                         ":::\n\n{term}`weft` {term}`reed`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"reed"});
}

TEST(SphinxConfig, IsNeverRun) {
  const Project project{{"conf.py", "project = 'a'\nopen('ran', 'w')\n"}, {"index.rst", "a_\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"a"});
  EXPECT_NE(project.shell("test -e ran").exit_code, 0);
}

TEST(SphinxConfig, CountsLiteralsAndDoubtsTheRest) {
  const char* text = "|a| |b| :doc:`gone`\n";
  EXPECT_EQ(reported_under("rst_epilog = '.. |a| ' \"replace:: x\\n\"\n", text),
            (Lines{"b", "gone"}));
  EXPECT_EQ(reported_under("rst_epilog = load()\n", text), Lines{"gone"});
  EXPECT_EQ(reported_under("rst_epilog = f'.. |a| replace:: {x}'\n", text), (Lines{"b", "gone"}));
  EXPECT_EQ(reported_under("rst_epilog = '.. |a| replace:: %s' % x\n", text), (Lines{"b", "gone"}));
  EXPECT_EQ(reported_under("rst_epilog = f'.. |{x}| replace:: a'\n", text), Lines{"gone"});
  EXPECT_EQ(reported_under("from base import *\n", text), Lines{"gone"});
}

TEST(SphinxConfig, CanWaiveWarnings) {
  const char* text = ":ref:`one` :ref:`two` :doc:`three`\n";
  EXPECT_EQ(reported_under("suppress_warnings = ['ref.ref']\n", text), Lines{"three"});
  EXPECT_EQ(reported_under("nitpicky = True\nnitpick_ignore = [('std:ref', 'one')]\n", text),
            (Lines{"two", "three"}));
}

TEST(SphinxExtensions, SoftenOnlyWhatTheyCouldSupply) {
  const char* text = ".. _install:\n\nA\n=\n\n:ref:`elsewhere` :ref:`instal` :doc:`gone` t_ |b|\n";
  for (const char* conf_py : {"extensions = ['homemade']\n",
                              "extensions = ['sphinx.ext.intersphinx']\n"
                              "intersphinx_mapping = {'py': ('https://example.org', None)}\n"}) {
    EXPECT_EQ(reported_under(conf_py, text),
              (Lines{"elsewhere (note)", "instal", "gone", "t", "b"}))
        << conf_py;
  }
  EXPECT_EQ(reported_under("extensions = ['sphinx.ext.todo']\n", text).front(), "elsewhere");
}

TEST(SphinxExtensions, MaySetUpIntersphinxThemselves) {
  const char* text = ":doc:`lib:page` :external:doc:`a` :external:ref:`b` :doc:`far` :doc:`indx`\n";
  EXPECT_EQ(reported_under("", text), (Lines{"lib:page", "far", "indx"}));
  EXPECT_EQ(reported_under("extensions = ['homemade']\n", text), (Lines{"far", "indx"}));
  EXPECT_EQ(reported_under("extensions = ['homemade']\nintersphinx_disabled_reftypes = []\n", text),
            (Lines{"far (note)", "indx"}));
}

TEST(SphinxExtensions, MayWriteAnIncludedFile) {
  EXPECT_EQ(reported_under("link_files = {'NEWS.rst': {}}\n", ".. include:: NEWS (links).rst\n"),
            Lines{"NEWS (links).rst (note)"});
}

TEST(SphinxExtensions, FindLabelsInDocstrings) {
  const Project project{{"docs/conf.py", "extensions = ['sphinx.ext.autodoc']\n"},
                        {"docs/index.rst", ".. automodule:: pump\n\n:ref:`a <priming>`\n"},
                        {"pump.py", "'''\n.. _priming:\n\nPrime it.\n'''\n"}};
  EXPECT_EQ(reported_targets(project), Lines{});
}

TEST(SphinxExtensions, LeaveExhaleItsNames) {
  EXPECT_EQ(reported_under("extensions = ['breathe', 'exhale']\n"
                           "exhale_args = {'containmentFolder': './api'}\n",
                           ":doc:`api/root` :ref:`exhale_struct_a` :doc:`gone` :ref:`lost`\n"),
            (Lines{"gone", "lost"}));
}

TEST(SphinxExtensions, KeepTheDefinitionsInAnUnknownDirective) {
  EXPECT_EQ(reported_under("", ".. homemade::\n\n   .. _inner:\n\n   code_\n\n:ref:`a <inner>`\n"),
            Lines{});
}

std::string inventory_of(std::string_view entries) {
  uLongf size = compressBound(entries.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(entries.data()), entries.size());
  return "# Sphinx inventory version 2\n# Project: a\n# Version: 1\n# zlib\n" +
         packed.substr(0, size);
}

TEST(SphinxExtensions, ReadALocalInventoryAndSurviveADamagedOne) {
  const std::string inventory = inventory_of("far label std:label -1 a.html#$ -\n"
                                             "far term std:term -1 a.html#$ -\n"
                                             "page std:doc -1 page.html Page\n");
  const Project project{
      {"conf.py", "extensions = ['sphinx.ext.intersphinx']\n"
                  "intersphinx_mapping = {'lib': ('https://example.org', 'lib.inv')}\n"},
      {"index.rst", ":ref:`far label` :ref:`lib:far label` :term:`far term` :doc:`lib:page`\n"
                    ":ref:`lib:gone` :doc:`page`\n"},
      {"lib.inv", inventory}};
  EXPECT_EQ(reported_targets(project), (Lines{"lib:gone", "page"}));

  project.write("lib.inv", inventory.substr(0, inventory.size() - 9));
  EXPECT_EQ(reported_targets(project), (Lines{"far label (note)", "page"}));
  const Output output = project.run();
  EXPECT_THAT(output.out + output.err,
              ::testing::HasSubstr("lib.inv was not used: its compressed part is damaged"));
}

} // namespace
} // namespace doclint::testing
