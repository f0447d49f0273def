#include "built.h"

#include "doclint/base/strings.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

// What doclint says of comments, beside what the installed Doxygen does with them.
namespace doclint::testing {
namespace {

TEST(DoxygenAgreement, FindsEachNameThatDoxygenWarnsAbout) {
  const Project project;
  project.copy_fixture("renderers/doxygen/defects");
  std::vector<Reported> findings = project.report();
  std::erase_if(findings, [](const Reported& each) { return contains(each.target, "gone"); });
  EXPECT_EQ(findings.size(), 12U);

  const std::string log = run_doxygen(project);
  std::vector<std::string_view> warnings = split(log, '\n');
  std::erase_if(warnings, [](std::string_view line) { return !contains(line, "warning:"); });
  for (const Reported& finding : findings) {
    const std::string name = replace_all(finding.target, "#", "");
    const auto is_about_it = [&](std::string_view line) { return contains(line, name); };
    EXPECT_GT(std::erase_if(warnings, is_about_it), 0U) << name;
  }
  EXPECT_THAT(warnings, ::testing::IsEmpty());
}

TEST(DoxygenAgreement, ForeseesEachDeadLinkOfTheOutput) {
  const Project project;
  project.copy_fixture("renderers/doxygen/defects");
  std::set<std::string> foreseen;
  for (const std::string& finding : project.findings()) {
    if (contains(finding, "gone") || contains(finding, "lost_class")) {
      foreseen.insert(finding);
    }
  }
  EXPECT_EQ(foreseen.size(), 8U);
  run_doxygen(project);
  for (const char* output : {"build/html", "build/xml"}) {
    const Lines dead = traced(project, {output});
    EXPECT_EQ(std::set(dead.begin(), dead.end()), foreseen) << output;
  }
}

TEST(DoxygenAgreement, TheDeadLettersOfItsOwnIndexAreNotTheAuthorsFault) {
  expect_findings("functions.html", R"(<a class="qindex" href="#index_a">A</a>
<a href="#index_a">A</a>
         ^^^^^^^^ dead-anchor
)");
}

TEST(DoxygenAgreement, FindsTheSameWithAndWithoutXml) {
  const Project project;
  project.copy_fixture("renderers/doxygen/defects");
  const Lines unbuilt = project.findings({"include", "docs"});
  run_doxygen(project);
  EXPECT_EQ(project.findings({"include", "docs"}), unbuilt);
}

TEST(DoxygenAgreement, AFileAloneGetsTheFindingsOfTheWholeRun) {
  const Project project;
  project.copy_fixture("renderers/doxygen/defects");
  Lines one_by_one;
  for (const char* path : {"docs/care.md", "docs/setup.md", "include/pump.h"}) {
    std::ranges::copy(project.findings({path}), std::back_inserter(one_by_one));
  }
  EXPECT_EQ(one_by_one, project.findings());
}

TEST(DoxygenAgreement, LineEndsAndByteOrderMarksChangeNothing) {
  const Project project;
  project.copy_fixture("renderers/doxygen/defects");
  const Lines plain = project.findings();
  for (const char* path : {"Doxyfile", "docs/setup.md", "include/pump.h", "examples/prime.cpp"}) {
    project.write(path, "\xEF\xBB\xBF" + replace_all(trim(project.read(path)), "\n", "\r\n"));
  }
  EXPECT_EQ(project.findings(), plain);
}

TEST(DoxygenAgreement, FreshXmlDecidesAboutDeclaredNames) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"a.h", "/// Uses \\ref Tank and \\ref Well.\nstruct Pump {};\n"
                                "/// Holds.\nstruct Tank {};\n"
                                "#ifdef DEEP\n/// Yields.\nstruct Well {};\n"
                                "/// Stands in a \\ref Well.\nstruct Pipe {};\n#endif\n"}};
  EXPECT_EQ(project.findings({"a.h"}), Lines{});
  EXPECT_THAT(run_doxygen(project), ::testing::HasSubstr("'Well'"));
  EXPECT_EQ(project.findings({"a.h"}), Lines{"a.h:1:29 unresolved-ref Well"});
  ASSERT_EQ(project.shell("touch -d 2001-01-01 build/xml/index.xml").exit_code, 0);
  EXPECT_EQ(project.findings({"a.h"}), Lines{});
}

} // namespace
} // namespace doclint::testing
