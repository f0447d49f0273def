#include "origins.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

struct SphinxTrace : ::testing::Test {
  Project project{
      {"docs/conf.py", "exclude_patterns = ['parts']\ntemplates_path = ['_templates']\n"},
      {"docs/index.rst", "Home\n====\n\n"
                         "See the `first <same.html>`__ and the\n"
                         "`second <same.html>`__, or `named`_.\n\n"
                         ".. _named: named.html\n\n"
                         ".. include:: parts/note.rst\n\n"
                         ".. toctree::\n\n   guide/setup\n"},
      {"docs/parts/note.rst", "From a `note <included.html>`__.\n"},
      {"docs/guide/setup.rst", "Setup\n=====\n\nThe `third <same.html>`__.\n"}};

  void build(const std::string& options) const {
    const Output output = project.shell("sphinx-build -q " + options + " docs out");
    ASSERT_EQ(output.exit_code, 0) << output.err;
  }
};

const Lines sphinx_origins{"included.html docs/parts/note.rst:1:15",
                           "named.html docs/index.rst:7:12", "same.html docs/guide/setup.rst:4:13",
                           "same.html docs/index.rst:4:17", "same.html docs/index.rst:5:10"};

TEST_F(SphinxTrace, FindsEachLinkOfAnHtmlBuild) {
  build("-b html");
  EXPECT_EQ(origins(project, "out", "docs"), sphinx_origins);
  EXPECT_THAT(project.run({"out"}).out, HasSubstr("Add --source docs"));

  // A defect that the run sees in the source too is one entry.
  const std::string report = project.run({"out", "docs", "--source", "docs"}).out;
  EXPECT_THAT(report, HasSubstr("seen in: out/guide/setup.html:"));
  EXPECT_EQ(report.find("docs/guide/setup.rst:4:13:"), report.rfind("docs/guide/setup.rst:4:13:"));

  project.write("docs/guide/setup.rst", "Setup\n=====\n\nNew, `other <same.html>`__.\n");
  EXPECT_THAT(origins(project, "out", "docs"),
              ::testing::Contains("same.html docs/guide/setup.rst has changed since this page was "
                                  "built"));
}

TEST_F(SphinxTrace, FindsEachLinkOfADirhtmlBuildWithoutSources) {
  build("-b dirhtml -D html_copy_source=0");
  EXPECT_EQ(origins(project, "out", "."), sphinx_origins);
}

TEST_F(SphinxTrace, TakesASuppressionFromTheOriginAndBlamesTheGeneratorForItsOwn) {
  project.write("docs/index.rst", "Home\n====\n\n.. doclint: ignore dead-link\n\n"
                                  "`a <same.html>`__\n");
  project.shell("rm -r docs/guide");
  build("-b html");
  project.shell("rm out/_static/pygments.css");
  EXPECT_THAT(origins(project, "out", "docs"),
              ::testing::ElementsAre(HasSubstr("Sphinx generated this link")));
}

TEST(BreatheTrace, LeadsToTheCommentOfTheMember) {
  const Project project{{"Doxyfile", "INPUT = include\nGENERATE_XML = YES\nGENERATE_HTML = NO\n"
                                     "GENERATE_LATEX = NO\nQUIET = YES\n"},
                        {"include/pool.h", "/// A pool.\n"
                                           "struct Pool {\n"
                                           "  /// See <a href=\"notes.html\">notes</a>.\n"
                                           "  void take();\n"
                                           "  /// See <a href=\"notes.html\">notes</a>.\n"
                                           "  void give();\n"
                                           "  /// @rst\n"
                                           "  /// Read `more <more.html>`__.\n"
                                           "  /// @endrst\n"
                                           "  void drain();\n"
                                           "};\n"},
                        {"docs/conf.py",
                         "extensions = ['breathe']\nbreathe_projects = {'p': '../xml'}\n"
                         "breathe_default_project = 'p'\n"},
                        {"docs/index.rst", "API\n===\n\n.. doxygenfunction:: Pool::give\n\n"
                                           ".. doxygenfunction:: Pool::drain\n"}};
  const Output built = project.shell(
      R"(printf '%s\n' 'ALIASES += "rst=\verbatim embed:rst:leading-slashes"' )"
      R"('ALIASES += "endrst=\endverbatim"' >>Doxyfile && doxygen && sphinx-build -q docs out)");
  ASSERT_EQ(built.exit_code, 0) << built.err;
  EXPECT_EQ(origins(project, "out", "."),
            (Lines{"more.html include/pool.h:8:19", "notes.html include/pool.h:5:20"}));
}

} // namespace
} // namespace doclint::testing
