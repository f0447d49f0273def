// fixtures/renderers/sphinx/cpp, given to Doxygen, Sphinx and Breathe, and to doclint.

#include "../documents.h"
#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

namespace doclint::testing {
namespace {

/// "file:line" of each warning about what the author wrote.
Lines breathe_warning_places(const Project& project) {
  const Output built = project.shell("doxygen && sphinx-build -q -N -b dummy docs .site");
  EXPECT_EQ(built.exit_code, 0) << built.err;
  Lines places;
  for (const std::string_view line : split(built.err, '\n')) {
    // Breathe makes these links itself, in signatures and `#include` lines.
    const bool is_generated = contains(line, "cpp:identifier") || contains(line, "undefined label");
    if (const std::size_t end = line.find(": WARNING"); end != npos && !is_generated) {
      places.emplace_back(file_name_of(line.substr(0, end)));
    }
  }
  return places;
}

TEST(RealBreathe, WarnsOfTheSameLines) {
  const Project project;
  project.copy_fixture("renderers/sphinx/cpp");
  Lines places;
  for (const Reported& finding : project.report({"docs", "--show-unjudged"})) {
    EXPECT_NE(finding.level, "note") << finding.message;
    places.push_back(std::string(file_name_of(finding.path)) + ":" + std::to_string(finding.line));
  }
  EXPECT_EQ(places.size(), 27U);
  EXPECT_THAT(places, ::testing::UnorderedElementsAreArray(breathe_warning_places(project)));
}

TEST(RealBreathe, FindsWhatIsSuggested) {
  const Project project;
  project.copy_fixture("renderers/sphinx/cpp");
  std::string page = R"(Slips
=====

.. doxygenclass:: kitchen::Ketle
   :members:
.. doxygenclass:: kitchen::Tray
.. doxygenfunction:: kitchen::puor(int)
.. doxygengroup:: claening
.. c:function:: int hose_open(void)

:cpp:func:`~kitchen::Kettle::levle()` :cpp:enum:`garden::Size` :c:func:`hose_opne`

.. cpp:enum:: garden::tools::Size
)";
  ASSERT_EQ(project.shell("rm docs/*.rst").exit_code, 0);
  project.write("docs/index.rst", page);
  const std::vector<Reported> findings = project.report({"docs"});
  EXPECT_EQ(findings.size(), 7U);
  for (const Reported& finding : findings) {
    page = replace_all(page, finding.target, finding.suggestion);
  }
  project.write("docs/index.rst", page);
  EXPECT_EQ(project.findings({"docs", "--show-unjudged"}), Lines{});
  EXPECT_EQ(breathe_warning_places(project), Lines{}) << page;
}

} // namespace
} // namespace doclint::testing
