#include "built.h"

#include "doclint/base/strings.h"

#include <gmock/gmock.h>

#include <set>

// The names of code, groups and files, as Doxygen looks them up.
namespace doclint::testing {
namespace {

/// Checks `a.h` in a project that has the `scopes` fixture's `water.h`.
void expect_beside_water(std::string_view marked, std::string_view settings = {}) {
  const Project project;
  project.copy_fixture("renderers/doxygen/scopes");
  project.write("Doxyfile", "INPUT = water.h a.h\n" + std::string(settings));
  expect_findings(project, "a.h", marked, {"a.h"});
}

TEST(DoxygenNames, FailOnExactlyTheLinesThatDoxygenWarnsAbout) {
  const Project project;
  project.copy_fixture("renderers/doxygen/scopes");
  std::set<int> ours;
  for (const Reported& finding : project.report()) {
    EXPECT_EQ(finding.level, "error") << finding.target;
    ours.insert(finding.line);
  }
  EXPECT_EQ(ours.size(), 15U);

  const std::string log = run_doxygen(project);
  std::set<int> theirs;
  for (const std::string_view line : split(log, '\n')) {
    // The second half of a `\copydoc` is reported a line too late.
    if (contains(line, "warning:") && !contains(line, "@copydetails")) {
      theirs.insert(std::stoi(std::string(line.substr(line.find(".h:") + 3))));
    }
  }
  EXPECT_EQ(ours, theirs) << log;
}

TEST(DoxygenNames, EachSuggestionGivesALinkThatHolds) {
  const Project project;
  project.copy_fixture("renderers/doxygen/scopes");
  project.write("Doxyfile", "INPUT = water.h a.h guide.md\nEXAMPLE_PATH = examples\n"
                            "IMAGE_PATH = pictures\n");
  project.write("examples/prime.cpp", "//! [start]\nint x;\n//! [start]\n");
  project.write("pictures/valve.svg", "<svg/>\n");
  const auto check = [&](const std::string& comment) {
    project.write("a.h", "/** \\page setup Setup\n\\section order Order */\n/// " + comment +
                             "\nstruct House {};\n");
    return project.report({"a.h", "--show-unjudged"});
  };
  for (const std::string comment : {"\\ref Pump",
                                    "\\ref air::Pump",
                                    "\\ref water::Well::draw",
                                    "\\ref water::Pump::primr()",
                                    "\\ref watre::Pump",
                                    "\\ref odrer",
                                    "\\ref watter.h",
                                    "[a](#odrer)",
                                    "#open_mian",
                                    "::open_mian",
                                    "\\sa open_mian()",
                                    "\\ingroup plumbnig",
                                    "\\relates water::Pmup",
                                    "\\file b.h",
                                    "\\include prmie.cpp",
                                    "\\snippet prime.cpp strat",
                                    "\\image html vlave.svg",
                                    "[a](giude.md)",
                                    "[a](setup.html#odrer)",
                                    "[a](steup.html#order)"}) {
    const std::vector<Reported> findings = check(comment);
    ASSERT_EQ(findings.size(), 1U) << comment;
    const Reported& finding = findings.front();
    EXPECT_EQ(finding.level, "error") << comment;
    ASSERT_NE(finding.suggestion, "") << comment;
    const std::string mended = replace_all(comment, finding.target, finding.suggestion);
    EXPECT_EQ(check(mended).size(), 0U) << mended;
  }
}

TEST(DoxygenNames, ASuggestionIsOfAKindThatWorksThere) {
  const Project project{{"Doxyfile", "INPUT = .\n"},
                        {"a.h", "/// \\page setup Setup\n\n/// Runs.\nvoid prime();\n"
                                "/// \\ingroup setups\n/// \\relates primer\nvoid f();\n"}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].suggestion + findings[1].suggestion, "");
}

TEST(DoxygenNames, GroupsRelatedClassesAndFilesAreJudged) {
  expect_beside_water(R"(/// \file a.h

/// \file old_name.h
          ^^^^^^^^^^ unresolved-ref

/// \ingroup plumbing and some words
void one();
/// \ingroup wiring
             ^^^^^^ unresolved-ref
void two();
/// \ingroup plumbing loose_ends
                      ^^^^^^^^^^ unresolved-ref
void three();
/// \relates water::Pump
void four();
/// \memberof Boiler
              ^^^^^^ unresolved-ref
void five();
)");
}

TEST(DoxygenNames, TwoColonsAskForALinkUnlessTheCodeCallsThatFunction) {
  expect_beside_water(R"(/// Uses ::open_main, ::getpid() and the ::value_type of it.
/// Uses ::Boiler.
         ^^^^^^^^ unresolved-ref
inline int id() { return ::getpid(); }
)");
}

TEST(DoxygenNames, SeeAlsoFailsOnlyWhatIsSurelyThisProjects) {
  expect_beside_water(R"(/// \see `water::Pump::run`, `water::Pump::halt`
                              ^^^^^^^^^^^^^^^^^ unresolved-ref
/// \see water::Boiler
         ^^^^^^^^^^^^^ unresolved-ref
/// \see Knuth, D. E., The Art of Plumbing
/// \see boost::asio::read
/// \see cudaMalloc
         ^^^^^^^^^^ unresolved-ref (note)
struct House {};
)");
}

TEST(DoxygenNames, SeeAlsoMayNameWhatTheCodeUsesOfAReopenedNamespace) {
  expect_beside_water(R"(namespace steam { template <> struct Traits<int> {}; }
/// \see steam::is_hot, steam::is_cold
                        ^^^^^^^^^^^^^^ unresolved-ref
constexpr bool hot = steam::is_hot<int>;
)");
}

TEST(DoxygenNames, AnOperatorMayHaveTemplateArguments) {
  expect_beside_water(
      R"(/// \ref Gauge::operator==<T>(const T&) \ref Gauge::operator<< \ref Gauge::Gauge
/// \ref Gauge::operator!=<T>(const T&)
         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ unresolved-ref
struct Gauge {
  template <class T> bool operator==(const T& other);
  void operator<<(int bar);
};
)");
}

TEST(DoxygenNames, AnUnreadBaseExcusesOnlyMembersOfItsHeirs) {
  expect_beside_water(R"(/// \ref Heir::wash \ref Orphan::wash
                         ^^^^^^^^^^^^ unresolved-ref
struct Heir : other::Base {};
struct Orphan {};
)");
}

TEST(DoxygenNames, RelatesGivesMembersOnlyToItsClass) {
  expect_beside_water(R"(/// \relates water::Pump
void oil();
/// \ref water::Pump::oil \ref air::Fan::oil \ref water::Pump::grease
                               ^^^^^^^^^^^^^ unresolved-ref
                                                  ^^^^^^^^^^^^^^^^^^^ unresolved-ref
struct House {};
)");
}

TEST(DoxygenNames, AMacroSuppliesItsWordsUnlessItAddsNoNames) {
  const Project project{{"Doxyfile", "INPUT = .\n"},
                        {"a.h", "/// \\ref Pump::level \\ref Pump::depth\n"
                                "struct Pump {\n  PROPERTY(level);\n};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:1:27 unresolved-ref Pump::depth"});
  project.write("doclint.toml", "adds-no-names = [\"PROPERTY\"]\n");
  EXPECT_EQ(project.findings(),
            (Lines{"a.h:1:10 unresolved-ref Pump::level", "a.h:1:27 unresolved-ref Pump::depth"}));
}

TEST(DoxygenNames, AMissingTagFileExcusesNothingInOurScopes) {
  expect_beside_water(R"(/// \ref Boiler \ref steam::Boiler \ref water::Boiler
                                        ^^^^^^^^^^^^^ unresolved-ref
/// \ref open_mian
         ^^^^^^^^^ unresolved-ref
struct House {};
)",
                      "TAGFILES = steam.tag=https://example.org/steam\n");
}

TEST(DoxygenNames, ATagFileSuppliesOnlyWhatItLists) {
  const Project project{{"Doxyfile", "INPUT = a.h\nTAGFILES = steam.tag\n"},
                        {"steam.tag", "<tagfile><compound kind=\"class\"><name>Boiler</name>"
                                      "</compound></tagfile>\n"},
                        {"a.h", "/// \\ref Boiler \\ref Kettle\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:1:22 unresolved-ref Kettle"});
}

TEST(DoxygenNames, HiddenTextIsUnjudgedUnlessItsSectionIsEnabled) {
  const Project project{{"Doxyfile", "INPUT = .\n"},
                        {"a.h", "/// \\if extra\n/// \\ref Well\n/// \\endif\n"
                                "/// \\ref Tank\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:4:10 unresolved-ref Tank"});
  EXPECT_THAT(project.findings({"--show-unjudged"}),
              ::testing::Contains("a.h:2:10 unjudged-link Well (note)"));
  project.write("Doxyfile", "INPUT = .\nENABLED_SECTIONS = extra\n");
  EXPECT_EQ(project.findings().size(), 2U);
}

TEST(DoxygenNames, PredefinedMacrosDecideWhichBranchesAreShown) {
  const Project project{{"Doxyfile", small_doxyfile},
                        {"a.h", "#if defined(DOCS) && !defined(TINY)\n"
                                "/// \\ref Pump \\ref Lake\nstruct Pump {};\n"
                                "#endif\n#ifndef DOCS\n"
                                "/// \\ref River\nstruct Tank {};\n"
                                "#endif\n#ifdef DOCS\n#else\n"
                                "/// \\ref Sea\nstruct Pipe {};\n#endif\n"}};
  EXPECT_THAT(
      project.findings({"a.h", "--show-unjudged"}),
      ::testing::IsSupersetOf({"a.h:2:10 unjudged-link Pump (note)",
                               "a.h:6:10 unresolved-ref River", "a.h:11:10 unresolved-ref Sea"}));
  const std::string log = run_doxygen(project, "PREDEFINED = DOCS\nGENERATE_XML = NO\n");
  EXPECT_TRUE(contains(log, "'Lake'") && !contains(log, "River") && !contains(log, "Sea")) << log;
  EXPECT_EQ(project.findings({"a.h", "--show-unjudged"}),
            (Lines{"a.h:2:20 unresolved-ref Lake", "a.h:6:10 unjudged-link River (note)",
                   "a.h:11:10 unjudged-link Sea (note)"}));
}

TEST(DoxygenNames, ALinkHoldsOnlyIfItsTargetIsDocumented) {
  const Project project{{"Doxyfile", "INPUT = .\n"},
                        {"a.h", "/// \\ref Pump \\ref Tank\nstruct Pump {};\nstruct Tank {};\n"}};
  EXPECT_EQ(project.findings({"--show-unjudged"}), Lines{"a.h:1:20 unjudged-link Tank (note)"});
  project.write("Doxyfile", "INPUT = .\nEXTRACT_ALL = YES\n");
  EXPECT_EQ(project.findings({"--show-unjudged"}), Lines{});
}

TEST(DoxygenNames, AClassMarkedPrivateMayGetNoPage) {
  const Project project{
      {"Doxyfile", "INPUT = .\n"},
      {"a.h", "/// \\ref Pump \\ref Tank\nstruct Pump {};\n/// \\private\nstruct Tank {};\n"}};
  EXPECT_EQ(project.findings({"--show-unjudged"}), Lines{"a.h:1:20 unjudged-link Tank (note)"});
}

TEST(DoxygenNames, IndexNamesTheMainPageIfThereIsOne) {
  const Project project{
      {"Doxyfile", "INPUT = .\nOUTPUT_DIRECTORY = build\nGENERATE_LATEX = NO\nHAVE_DOT = NO\n"},
      {"intro.md", "# Intro\n"},
      {"a.h", "/// \\ref index\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:1:10 unresolved-ref index"});
  EXPECT_THAT(run_doxygen(project), ::testing::HasSubstr("'index'"));
  EXPECT_THAT(run_doxygen(project, "USE_MDFILE_AS_MAINPAGE = intro.md\n"),
              ::testing::Not(::testing::HasSubstr("'index'")));
  EXPECT_EQ(project.findings({"a.h"}), Lines{});
}

TEST(DoxygenNames, AnIncludedFileSuppliesItsLabelsWithTheirPrefix) {
  const Project project{{"Doxyfile", "INPUT = a.h\nEXAMPLE_PATH = parts\n"},
                        {"parts/care.txt", "\\section oil Oil\n"}};
  expect_findings(project, "a.h", R"(/// \page care Care
/// \include{doc,prefix=care_} care.txt
/// \ref care_oil \ref oil \ref grease
                       ^^^ unresolved-ref
                                ^^^^^^ unresolved-ref
)");
}

TEST(DoxygenNames, SnippetThisReadsTheFileItself) {
  expect_beside_water(R"(/// \snippet this usage
/// \snippet{trimleft} this other
                            ^^^^^ unresolved-ref
struct House {};
// [usage]
House house;
// [usage]
)");
}

} // namespace
} // namespace doclint::testing
