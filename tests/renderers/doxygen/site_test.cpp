#include "support/project.h"

#include <gtest/gtest.h>

// How far each doubt about a URL or an attached file reaches.
namespace doclint::testing {
namespace {

TEST(DoxygenSite, AListingExistsOnlyForAFileOrClassThatDoes) {
  const Project project{{"Doxyfile", "INPUT = .\n"}};
  expect_findings(project, "a.h", R"(/// [a](a_8h_source.html#l00004) [b](structPump-members.html)
/// [a](b_8h_source.html) [b](structTank-members.html)
        ^^^^^^^^^^^^^^^^ dead-link
                              ^^^^^^^^^^^^^^^^^^^^^^^ dead-link
struct Pump {};
)");
}

TEST(DoxygenSite, OnlyAnchorsOfDoxygensOwnShapeAreExcused) {
  const Project project{{"Doxyfile", "INPUT = .\n"}};
  expect_findings(project, "a.h",
                  R"(/// [a](structPump.html#pub-methods) [b](structPump.html#details)
/// [a](structPump.html#usage)
        ^^^^^^^^^^^^^^^^^^^^^ dead-anchor
struct Pump {};
)");
}

TEST(DoxygenSite, ABuildStepExcusesOnlyTheFilesThatItNames) {
  const Project project{{"Doxyfile", "INPUT = .\n"},
                        {"Makefile", "docs:\n\tcp manual.pdf html # and later rates.pdf\n"}};
  expect_findings(project, "a.h", R"(/// [a](manual.pdf) [b](rates.pdf)
                        ^^^^^^^^^ dead-link
struct Pump {};
)");
}

TEST(DoxygenSite, IncludedHtmlGivesItsAnchorsToItsPageAlone) {
  const Project project{{"Doxyfile", "INPUT = a.h\nEXAMPLE_PATH = table.html\n"},
                        {"table.html", "<p id=\"row\">\n"}};
  expect_findings(project, "a.h", R"(/** \page rates Rates
 \htmlinclude table.html */
/** \page setup Setup
 [a](rates.html#row) [b](setup.html#row) \ref row */
                         ^^^^^^^^^^^^^^ dead-anchor
                                              ^^^ unresolved-ref
)");
}

TEST(DoxygenSite, AnotherPublisherSuppliesOnlyPagesThatItHasSourcesFor) {
  const Project project{{"Doxyfile", "INPUT = a.h\nGENERATE_HTML = NO\n"},
                        {"docs/conf.py", ""},
                        {"docs/index.rst", "Setup\n=====\n"}};
  expect_findings(project, "a.h", R"(/// [a](index.html#setup) [b](care.html)
                              ^^^^^^^^^ dead-link
struct Pump {};
)");
}

TEST(DoxygenSite, ASubmoduleThatIsNotCheckedOutSuppliesOnlyItsOwnSearchPath) {
  const Project project{{".git/HEAD", ""},
                        {".gitmodules", "[submodule \"demos\"]\n\tpath = demos\n"},
                        {"Doxyfile", "INPUT = a.h\nEXAMPLE_PATH = demos\nIMAGE_PATH = art\n"},
                        {"art/valve.svg", "<svg/>\n"}};
  expect_findings(project, "a.h", R"(/// \include prime.cpp \image html tank.png
                                   ^^^^^^^^ dead-link
struct Pump {};
)");
}

TEST(DoxygenSite, TestsAreTakenAsUnpublishedUntilASettingSaysOtherwise) {
  const Project project{{"tests/a.h", "/// \\ref Well\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings({"--show-unjudged"}),
            Lines{"tests/a.h:1:10 unjudged-link Well (note)"});
  project.write("doclint.toml", "renderer = [\"tests=doxygen\"]\n");
  EXPECT_EQ(project.findings(), Lines{"tests/a.h:1:10 unresolved-ref Well"});
  project.write("doclint.toml", "");
  project.write("Doxyfile", "INPUT = tests\n");
  EXPECT_EQ(project.findings(), Lines{"tests/a.h:1:10 unresolved-ref Well"});
}

} // namespace
} // namespace doclint::testing
