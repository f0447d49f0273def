#include "built.h"

#include "doclint/base/strings.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// "rule target" of each finding, since positions in XML change with Doxygen's release.
Lines rules_and_targets(const Project& project, const Lines& arguments) {
  Lines lines;
  for (const Reported& finding : project.report(arguments)) {
    lines.push_back(finding.rule + " " + finding.target +
                    (finding.level == "note" ? " (note)" : ""));
  }
  return lines;
}

TEST(DoxygenXml, TheCommentDecidesAboutBareUrlsAndBrackets) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"a.h",
                         "/// Bare https://example.org/a, marked <https://example.org/b>.\n"
                         "/// Plain [rows], code `[cells]`, and <a href=\"https://example.org/c\">"
                         "https://example.org/c</a>.\n"
                         "/// Escaped \\[columns\\].\n"
                         "struct Pump {};\n"}};
  run_doxygen(project);
  EXPECT_EQ(project.findings({"build/xml"}), Lines{});
  EXPECT_THAT(rules_and_targets(project, {"build/xml", "--strict"}),
              ElementsAre("bare-url https://example.org/a", "unescaped-brackets rows"));
  EXPECT_THAT(
      traced(project, {"build/xml", "--strict"}),
      ElementsAre("a.h:1:10 bare-url https://example.org/a", "a.h:2:12 unescaped-brackets rows"));

  ASSERT_EQ(project.shell("rm a.h").exit_code, 0);
  const Lines undecided = rules_and_targets(project, {"build/xml", "--strict"});
  EXPECT_EQ(undecided.size(), 5U);
  EXPECT_THAT(undecided, ::testing::Each(::testing::EndsWith("(note)")));
}

TEST(DoxygenXml, IsSilentOnReferencesFromTagFiles) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"other.tag",
                         "<tagfile><compound kind=\"class\"><name>Valve</name>"
                         "<filename>classValve.html</filename></compound></tagfile>\n"},
                        {"a.h", "/// Opens a \\ref Valve.\nclass Pump : public Valve {};\n"}};
  run_doxygen(project, "TAGFILES = other.tag=https://example.org/valves\n");
  EXPECT_THAT(project.read("build/xml/classPump.xml"), HasSubstr("external="));
  EXPECT_EQ(project.findings({"build/xml"}), Lines{});
  EXPECT_EQ(project.findings({"a.h"}), Lines{});
}

TEST(DoxygenXml, ReportsAReferenceToACompoundThatIsGone) {
  const Project project{
      {"Doxyfile", small_doxyfile},
      {"a.h", "/// Fills a \\ref Tank.\nstruct Pump {};\n/// Holds.\nstruct Tank {};\n"}};
  run_doxygen(project);
  const std::string pump = project.read("build/xml/structPump.xml");
  project.write("build/xml/structPump.xml", replace_all(pump, "structTank", "structVat"));
  EXPECT_THAT(traced(project, {"build/xml"}), ElementsAre("a.h:1:18 unresolved-ref structVat"));
}

TEST(DoxygenXml, ReportsAUrlThatDoxygenCorrupted) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"a.h",
                         "/// See https://example.org/a--b or [this](https://example.org/c--d).\n"
                         "struct Pump {};\n"}};
  run_doxygen(project);
  EXPECT_THAT(traced(project, {"build/xml"}), ElementsAre(HasSubstr("a.h:1:9 malformed-url")));
  EXPECT_THAT(project.findings({"a.h"}), ElementsAre(HasSubstr("a.h:1:9 malformed-url")));
}

TEST(DoxygenXml, OneFileAloneGetsItsFindingsAndABrokenOneCostsNoOther) {
  const Project project;
  project.copy_fixture("renderers/doxygen/defects");
  run_doxygen(project);
  const std::string pump = "build/xml/classwater_1_1Pump.xml";
  Lines whole = project.findings({"build/xml"});
  std::erase_if(whole, [&](const std::string& line) { return !line.starts_with(pump); });
  EXPECT_GE(whole.size(), 5U);
  EXPECT_EQ(project.findings({pump}), whole);

  project.write("build/xml/structwater_1_1Tank.xml", "<doxygen><compounddef>caf\xE9</doxygen>");
  project.write("build/xml/other.xml", "<project><ulink url=\"gone.html\"/></project>");
  const Lines broken = project.findings({"build/xml"});
  EXPECT_THAT(broken, ::testing::IsSupersetOf(whole));
  EXPECT_THAT(broken, ::testing::Contains(HasSubstr("unreadable-file")).Times(1));
  EXPECT_THAT(broken, ::testing::Not(::testing::Contains(HasSubstr("other.xml"))));
}

// Written out, since Doxygen makes 4,096 directories for `CREATE_SUBDIRS`.
TEST(DoxygenXml, KnowsThePagesInSubdirectories) {
  const Project project{
      {"xml/index.xml", R"(<doxygenindex><compound refid="d1/d2a/structPump" kind="struct">)"
                        "<name>Pump</name></compound></doxygenindex>"},
      {"xml/d1/d2a/structPump.xml",
       R"(<doxygen><compounddef id="d1/d2a/structPump" kind="struct"><briefdescription><para>)"
       R"(<ulink url="d1/d2a/structPump.html">a</ulink> <ulink url="structPump.html">b</ulink>)"
       "</para></briefdescription></compounddef></doxygen>"}};
  EXPECT_THAT(rules_and_targets(project, {"xml"}), ElementsAre("dead-link structPump.html"));
}

TEST(DoxygenXml, ARepeatedCommentIsOneEntry) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"a.h", "/// Moves.\nstruct Pump {\n"
                                "  /// Read the [notes](gone.html).\n  virtual void run();\n};\n"
                                "/// Lifts.\nstruct Lift : Pump {\n  void run() override;\n};\n"}};
  run_doxygen(project);
  EXPECT_EQ(project.findings({"build/xml"}).size(), 2U);
  const std::string report = project.run({"build/xml"}).out;
  EXPECT_EQ(report.find("error[dead-link]"), report.rfind("error[dead-link]")) << report;
}

} // namespace
} // namespace doclint::testing
