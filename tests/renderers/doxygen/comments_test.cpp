#include "support/project.h"

#include "doclint/base/strings.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

/// Checks `a.h` beside a header that declares some names, under a Doxyfile with `settings`.
void expect_in_header(std::string_view marked, std::string_view settings = {},
                      const Lines& arguments = {}) {
  const Project project{{"pump.h", "/** \\page setup Setup\n \\section order Order */\n"
                                   "namespace water {\nstruct Pump { void start(); };\n}\n"},
                        {"data/rates.csv", ""}};
  project.write("Doxyfile", "INPUT = .\n" + std::string(settings));
  expect_findings(project, "a.h", marked, arguments);
}

TEST(DoxygenComments, ReadsEachKindOfDocCommentAndNoOther) {
  expect_in_header(R"(/// \ref nope
         ^^^^ unresolved-ref
//! @ref nope
         ^^^^ unresolved-ref
/*! \subpage nope */
             ^^^^ unresolved-ref
int x; ///< {@link nope}
                   ^^^^ unresolved-ref
// \ref nope
/* \ref nope */
const char* text = "/// \\ref nope";
)");
}

TEST(DoxygenComments, LeavesTheStandardLibraryAndUnreadBases) {
  expect_in_header(R"(/// \ref water::Pump::start() \ref std::advance \ref other::Thing \ref order
                                                     ^^^^^^^^^^^^ unresolved-ref
/// \ref water::Pump::halt()
         ^^^^^^^^^^^^^^^^^^^ unresolved-ref
/// \sa Pump::start(), Pump::halt(), strlen
                       ^^^^^^^^^^^^ unresolved-ref
/// \ref Heir::anything
struct Heir : other::Base {};
)");
}

TEST(DoxygenComments, LeavesNamesThatAMacroCouldMake) {
  expect_in_header(R"(#define GETTER(name) int get_##name();
GETTER(level)
/// \ref get_level, \ref get_depth
                         ^^^^^^^^^ unresolved-ref
)",
                   "MACRO_EXPANSION = YES\n");
}

TEST(DoxygenComments, CodeAndFormulasAreInert) {
  expect_in_header(R"(/** \code \ref nope \endcode `\ref nope` \f$ a[i](x.y) \f$
 * \verbatim [a](gone.html) \endverbatim
 * ~~~
 * \ref nope
 * ~~~
 * Write to me@ref.example or use #include and #ff0000.
 *
 *     [a](gone.html)
 */
)");
}

TEST(DoxygenComments, LinksStartFromTheOutput) {
  expect_in_header(R"(/// [a](setup.html#order) [b](files.html) [c](rates.csv) [d](#order)
/// [a](setup.html#odrer) [b](pump.h)
        ^^^^^^^^^^^^^^^^ dead-anchor
                              ^^^^^^ dead-link
)",
                   "HTML_EXTRA_FILES = data/rates.csv\n");
}

TEST(DoxygenComments, OnlyASubscriptIsALinkByAccident) {
  const Project project{{"Doxyfile", "HTML_EXTRA_FILES = rates.csv\n"},
                        {"rates.csv", ""},
                        {"a.h", "/// Calls h[i](q.front).\n"
                                "/// 见[表](rates.csv), the\u00a0[rates](rates.csv)\n"}};
  EXPECT_THAT(project.findings(),
              ::testing::ElementsAre(::testing::MatchesRegex("a.h:1:.* unescaped-brackets .*")));
}

TEST(DoxygenComments, StyleRulesWaitForStrict) {
  const std::string comment = "/// \\param[in] x in [low] \\[high\\] https://example.org/a\n";
  expect_in_header(comment);
  expect_in_header(comment + "                     ^^^ unescaped-brackets\n"
                             "                                   ^^^^^^^^^^^^^^^^^^^^^ bare-url\n",
                   "", {"--strict"});
}

TEST(DoxygenComments, ReportsTheLinkSyntaxOfRstOutsideAnRstBlock) {
  expect_in_header(R"(/// See `it <https://example.org/a>`_.
             ^^^^^^^^^^^^^^^^^^^^^ wrong-link-syntax
/// \verbatim embed:rst:leading-slashes
/// See `it <https://example.org/a>`_.
/// \endverbatim
)");
}

TEST(DoxygenComments, ReportsAnUnclosedHref) {
  const Project project{{"a.h", "/// <a href=\"https://example.org/a>text</a>\n"}};
  EXPECT_THAT(project.findings(),
              ::testing::ElementsAre(::testing::HasSubstr("1:14 malformed-url")));
}

TEST(Doxyfile, FollowsIncludesContinuationsAndAliases) {
  const Project project{{"docs/Doxyfile", "@INCLUDE = base.cfg\nINPUT += ../b\n"},
                        {"docs/base.cfg", "INPUT = \\\n  \"../a dir\" # headers\n"
                                          "ALIASES = also{1}=\"See \\ref \\1\"\n"},
                        {"a dir/a.h", "/// \\also{Tank} \\also{Well}\nstruct Pump {};\n"},
                        {"b/b.h", "struct Tank {};\n"},
                        {"c/c.h", "/// \\ref not_rendered\nstruct Well {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a dir/a.h:1:23 unresolved-ref Well"});
}

TEST(Doxyfile, WhatABuildFillsInFailsNothing) {
  const Project project{
      {"docs/Doxyfile.in", "INPUT = @SOURCES@\nEXAMPLE_PATH = @EXAMPLES@\nTAGFILES = @TAGS@\n"},
      {"a.h", "/// \\ref Elsewhere \\include made.cpp\nstruct Pump {};\n"}};
  EXPECT_EQ(project.run().exit_code, 0);
}

TEST(Doxyfile, IncludingItselfOrAnEndlessAliasEndsTheRun) {
  const Project project{
      {"Doxyfile", "@INCLUDE = Doxyfile\nINPUT = .\nALIASES = \"loop=\\loop \\loop\"\n"},
      {"a.h", "/// \\loop \\ref Pump::halt\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:1:16 unresolved-ref Pump::halt"});
}

TEST(Doxyfile, ExamplesAreSearchedRecursivelyIfTheInputsAre) {
  const Project project{{"Doxyfile", "INPUT = a.h\nEXAMPLE_PATH = examples\n"},
                        {"examples/pump/prime.cpp", "int main() {}\n"},
                        {"a.h", "/// \\include prime.cpp\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:1:14 dead-link prime.cpp"});
  project.write("Doxyfile", project.read("Doxyfile") + "RECURSIVE = YES\n");
  EXPECT_EQ(project.findings(), Lines{});
}

TEST(Doxyfile, MapsExtensionsAndSuppliesThatOfADiagram) {
  const Project project{
      {"Doxyfile", "INPUT = a.h NEWS\nEXTENSION_MAPPING = no_extension=md\nDOTFILE_DIRS = dot\n"},
      {"NEWS", "# News {#news}\n"},
      {"dot/flow.dot", "digraph {}\n"},
      {"a.h", "/// \\ref news \\dotfile flow\n/// \\dotfile ebb\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:2:14 dead-link ebb"});
}

TEST(DoxygenComments, AWordAfterSeeAlsoIsANameOnlyInAListOfNames) {
  expect_in_header(R"(namespace water {
/// \sa Pump, Pumps, Pump::start()
              ^^^^^ unresolved-ref
/// \sa Reservoir, drain(), EINVAL, poll()
        ^^^^^^^^^ unresolved-ref (note)
                   ^^^^^^^ unresolved-ref (note)
void wait() { poll(); }
/// \sa the makers of Tanks, Pumps, and so on
}
)");
}

TEST(Doxyfile, WithoutOneABuildMayFetchAnImage) {
  const Project project{{"a.h", "/// \\image html chart.png\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.h:1:17 dead-link chart.png"});
  project.write("CMakeLists.txt", "add_subdirectory(docs)\n");
  EXPECT_EQ(project.findings(), Lines{"a.h:1:17 dead-link chart.png (note)"});
}

TEST(Doxyfile, ANeighbourOfTheProjectIsNoPartOfIt) {
  for (const std::string directory : {"doctest/pump", "docs/pump"}) {
    const Project project{{"other/b.h", "struct Well {};\n"}};
    project.write(directory + "/Doxyfile", "INPUT = @SOURCES@\n");
    project.write(directory + "/src/a.h", "/// \\ref Well\nstruct Pump {};\n");
    EXPECT_EQ(project.findings(), Lines{directory + "/src/a.h:1:10 unresolved-ref Well (note)"});
  }
}

TEST(DoxygenComments, AHashStartsANameUnlessItIsMeantAsText) {
  expect_in_header(R"(/// Gives #water or #closed, in O(#items) and colour #c0ffee.
                     ^^^^^^ unresolved-ref
/// Then see \ref
///   nope.
      ^^^^ unresolved-ref
)");
}

TEST(DoxygenMarkdown, FollowsDoxygenOnlyAmongItsInputs) {
  const std::string_view page = "# Title\n\n## Cold start\n\nSee [it](#cold-start).\n";
  const Project project{{"Doxyfile", "INPUT = docs\n"}, {"docs/a.md", page}, {"README.md", page}};
  EXPECT_EQ(project.findings(), Lines{"docs/a.md:5:10 unresolved-ref #cold-start"});
  project.write("Doxyfile", "INPUT = docs\nMARKDOWN_ID_STYLE = GITHUB\n");
  EXPECT_EQ(project.findings(), Lines{});
}

TEST(DoxygenComments, AFloodOfOpenersCostsNoFinding) {
  for (const std::string_view opener :
       {"[", "[a](", "`", "<a href=\"", "\\link ", "\\sa a(", "\""}) {
    std::string text = "/// ";
    for (int count = 0; count < 20'000; ++count) {
      text += opener;
    }
    const Project project{{"Doxyfile", "INPUT = .\n"}};
    project.write("a.h", text + "\nint x;\n/// \\ref nope\nint y;\n");
    EXPECT_THAT(project.findings(), ::testing::Contains("a.h:3:10 unresolved-ref nope")) << opener;
  }
}

} // namespace
} // namespace doclint::testing
