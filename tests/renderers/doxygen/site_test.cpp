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

constexpr std::string_view dead_reference = "/// \\ref Well\nstruct Pump {};\n";

TEST(DoxygenSite, AFoldersNameExcusesNoName) {
  const Project project{{"tests/a.h", dead_reference}, {"ext/b.h", dead_reference}};
  const Lines both{"ext/b.h:1:10 unresolved-ref Well", "tests/a.h:1:10 unresolved-ref Well"};
  EXPECT_EQ(project.findings(), both);
  project.write("CMakeLists.txt", "project(pump)\nfile(GLOB_RECURSE DOC_INPUT *.h)\n");
  project.write("Doxyfile.in", "INPUT = @DOC_INPUT@\n");
  EXPECT_EQ(project.findings(), both);
  for (const std::string exclusion : {"EXCLUDE = tests\n", "EXCLUDE_PATTERNS = */tests/*\n"}) {
    project.write("Doxyfile.in", "INPUT = @DOC_INPUT@\n" + exclusion);
    EXPECT_EQ(project.findings(), Lines{both.front()}) << exclusion;
  }
}

TEST(DoxygenSite, ACopyOfAnotherProjectIsToldByItsLicenceOrCopyright) {
  const std::string code(dead_reference);
  const Project project{{"LICENSE", "Copyright 2020 Pumpworks\n"},
                        {"vendor/own.h", "// Copyright (c) 2021 Pumpworks Ltd\n" + code},
                        {"vendor/single.h", "// Copyright (c) 2021 Valvery\n" + code},
                        {"vendor/whole/COPYING", "Free.\n"},
                        {"vendor/whole/src/a.h", code}};
  EXPECT_EQ(project.findings(), Lines{"vendor/own.h:2:10 unresolved-ref Well"});
  project.write("doclint.toml", "renderer = [\"vendor=doxygen\"]\n");
  EXPECT_EQ(project.findings().size(), 3U);
}

TEST(DoxygenSite, ShortNamesExcuseNumberedPagesAndKillTheUsualOnes) {
  const Project project{{"Doxyfile", "INPUT = .\nSHORT_NAMES = YES\n"}};
  expect_findings(project, "a.h", R"(/// [a](a00012.html) [b](md_intro.html) [c](index.html)
/// [a](structPump.html)
        ^^^^^^^^^^^^^^^ dead-link
struct Pump {};
)");
  project.write("Doxyfile", "INPUT = .\n");
  expect_findings(project, "a.h", R"(/// [a](a00012.html) [b](structPump.html)
        ^^^^^^^^^^^ dead-link
struct Pump {};
)");
}

TEST(DoxygenSite, CreateSubdirsExcusesOnlyPagesInDirectories) {
  const Project project{{"Doxyfile", "INPUT = .\nCREATE_SUBDIRS = YES\n"}};
  expect_findings(project, "a.h", R"(/// [a](d1/d2a/structPump.html) [b](index.html)
/// [a](structPump.html)
        ^^^^^^^^^^^^^^^ dead-link
struct Pump {};
)");
  project.write("Doxyfile", "INPUT = .\n");
  expect_findings(project, "a.h", R"(/// [a](d1/d2a/structPump.html) [b](structPump.html)
        ^^^^^^^^^^^^^^^^^^^^^^ dead-link
struct Pump {};
)");
}

TEST(DoxygenSite, OnlyAnImageForAnotherFormatMayBeMissing) {
  const Project project{{"Doxyfile", "INPUT = .\nIMAGE_PATH = img\n"},
                        {"img/here.eps", "picture"},
                        {"a.h", "/// \\image latex here.eps\n/// \\image latex gone.eps\n"
                                "/// \\image html gone.png\nstruct Pump {};\n"}};
  EXPECT_EQ(project.findings({"--show-unjudged"}),
            (Lines{"a.h:2:18 unjudged-link gone.eps (note)", "a.h:3:17 dead-link gone.png"}));
}

} // namespace
} // namespace doclint::testing
