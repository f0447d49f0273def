#include "built.h"

#include "doclint/base/strings.h"

#include <gmock/gmock.h>

#include <set>

namespace doclint::testing {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The line of a source from the column of an origin on.
std::string written_at(const Project& project, std::string_view origin) {
  const std::vector<std::string_view> parts = split(origin, ':');
  if (parts.size() != 3) {
    return "no origin";
  }
  const std::string text = project.read(parts[0]);
  const std::string_view line = split(text, '\n').at(std::stoul(std::string(parts[1])) - 1);
  return std::string(line.substr(std::stoul(std::string(parts[2])) - 1));
}

std::vector<Reported> numbered_links(const Project& project, const std::string& output) {
  std::vector<Reported> findings = project.report({output, "--source", "."});
  std::erase_if(findings, [](const Reported& each) { return !contains(each.target, "gone-"); });
  return findings;
}

class DoxygenOrigins : public ::testing::TestWithParam<const char*> {};

// The numbers tell which origin is right. Without them, the same origins must be found.
TEST_P(DoxygenOrigins, AreFoundEvenIfAllTargetsAreTheSame) {
  const Project numbered;
  const Project alike;
  numbered.copy_fixture("renderers/doxygen/twins");
  alike.copy_fixture("renderers/doxygen/twins");
  ASSERT_EQ(alike.shell("sed -i 's/gone-[0-9]*/gone-00/' */*").exit_code, 0);
  run_doxygen(numbered, GetParam());
  run_doxygen(alike, GetParam());
  for (const char* output : {"build/xml", "build/html"}) {
    const std::vector<Reported> known = numbered_links(numbered, output);
    const std::vector<Reported> twins = numbered_links(alike, output);
    ASSERT_EQ(twins.size(), known.size()) << output;
    std::set<std::string> origins;
    for (std::size_t at = 0; at < known.size(); ++at) {
      const Reported& link = known[at];
      SCOPED_TRACE(link.path + " " + link.target);
      EXPECT_THAT(written_at(numbered, link.origin),
                  ::testing::StartsWith(link.target.substr(link.target.find("gone-"))));
      // A short name does not tell which page or group it is.
      const bool may_be_unsure = contains(link.path, "html/a0") && twins[at].origin.empty();
      EXPECT_TRUE(may_be_unsure || twins[at].origin == link.origin)
          << twins[at].origin << twins[at].help;
      origins.insert(link.origin);
    }
    EXPECT_EQ(origins.size(), 37U) << output;
  }
}

INSTANTIATE_TEST_SUITE_P(Settings, DoxygenOrigins,
                         ::testing::Values("", "SHORT_NAMES=YES",
                                           "JAVADOC_AUTOBRIEF=YES\nINLINE_INHERITED_MEMB=YES"));

TEST(DoxygenTracer, GivesABrokenLinkItsTargetBack) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"a.h", "/// Fills a \\link Well deep well\\endlink or a {@link Pond}.\n"
                                "struct Pump {};\n"}};
  run_doxygen(project);
  for (const char* page : {"build/xml/structPump.xml", "build/html/structPump.html"}) {
    const std::vector<Reported> lost = project.report({page});
    ASSERT_THAT(lost, Not(IsEmpty())) << page;
    EXPECT_EQ(lost[0].rule + " " + lost[0].target, "unresolved-ref ") << page;
    const Lines found = traced(project, {page});
    EXPECT_EQ(
        std::set(found.begin(), found.end()),
        (std::set<std::string>{"a.h:1:19 unresolved-ref Well", "a.h:1:54 unresolved-ref Pond"}));
  }
}

TEST(DoxygenTracer, DoesNotBlameATwinForALinkThatWasRemoved) {
  const std::string kept = "/// Read the [notes](gone.html) first.\nstruct Tank {};\n";
  const Project project{{"Doxyfile", small_doxyfile}};
  project.write("a.h", "/// Read the [notes](gone.html) first.\nstruct Pump {};\n" + kept);
  run_doxygen(project);
  project.write("a.h", "/// Moves water.\nstruct Pump {};\n\n\n" + kept);
  for (const char* page : {"build/xml/structPump.xml", "build/html/structPump.html"}) {
    EXPECT_THAT(traced(project, {page}), Contains(HasSubstr("no source holds this link")));
    EXPECT_THAT(traced(project, {page}), Each(Not(HasSubstr("a.h"))));
  }
  EXPECT_THAT(traced(project, {"build/xml/structTank.xml"}),
              ElementsAre("a.h:5:22 dead-link gone.html"));
}

TEST(DoxygenTracer, ListsTheCandidatesWhereItCannotChoose) {
  const Project project{{"Doxyfile", small_doxyfile}};
  const std::string_view header = "/// Read the [notes](gone.html) first.\nstruct Pump {};\n";
  project.write("a.h", header);
  run_doxygen(project);
  ASSERT_EQ(project.shell("mkdir new old && cp a.h new && mv a.h old").exit_code, 0);
  for (const char* page : {"build/xml/structPump.xml", "build/html/structPump.html"}) {
    EXPECT_THAT(traced(project, {page}), Contains(HasSubstr("may come from new/a.h:1, old/a.h:1")));
  }
}

TEST(DoxygenTracer, SaysWhichLinksDoxygenMade) {
  const Project project{
      {"Doxyfile", small_doxyfile},
      {"a.h", "/// Fills a Tank.\nstruct Pump {};\n/// Holds.\nstruct Tank {};\n"}};
  run_doxygen(project);
  ASSERT_EQ(project.shell("rm build/html/structTank.html").exit_code, 0);
  const Lines findings = traced(project, {"build/html/structPump.html"});
  EXPECT_THAT(findings, Not(IsEmpty()));
  EXPECT_THAT(findings, Each(HasSubstr("Doxygen generated this link")));
}

TEST(DoxygenTracer, MakesOneEntryOfADefectSeenInSourceAndOutput) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"a.h", "/// Read the [notes](gone.html) first.\nstruct Pump {};\n"}};
  run_doxygen(project);
  const std::string report = project.run({"a.h", "build/xml", "build/html", "--source", "."}).out;
  EXPECT_THAT(report, ::testing::StartsWith("a.h:1:22: error[dead-link]"));
  EXPECT_EQ(report.find("error[dead-link]"), report.rfind("error[dead-link]")) << report;
  EXPECT_THAT(report, HasSubstr("seen in: build/"));
}

} // namespace
} // namespace doclint::testing
