// RST and hand-written links in the comments of C, C++ and CUDA.

#include "documents.h"

namespace doclint::testing {
namespace {

const Project::Files documented_library{{"docs/conf.py", "extensions = ['breathe']\n"},
                                        {"docs/index.rst", ".. _top:\n\nA\n=\n"}};

TEST(RstInComments, IsReadBehindEveryMargin) {
  expect_findings(Project(documented_library), "a.cuh",
                  "/** @rst\n"
                  " * :ref:`top` :ref:`one`\n"
                  "                    ^^^ unresolved-ref\n"
                  " * @endrst */\n"
                  "int a;\n"
                  "/*! \\verbatim embed:rst\n"
                  "    :ref:`two`\n"
                  "          ^^^ unresolved-ref\n"
                  "    \\endverbatim */\n"
                  "int b;\n"
                  "//! \\rst\n"
                  "//! [a](b.html)::\n"
                  "        ^^^^^^ wrong-link-syntax\n"
                  "//!\n"
                  "//!    :ref:`code`\n"
                  "//! \\endrst\n"
                  "int c;\n"
                  "int d; ///< @rst :ref:`three` @endrst\n"
                  "                       ^^^^^ unresolved-ref\n");
}

TEST(RstInComments, IsNotFoundInStringsOrPlainComments) {
  expect_findings(Project(documented_library), "a.cpp",
                  "auto a = \"/** @rst :ref:`one` @endrst */\";\n"
                  "auto b = R\"x()\" /** @rst :ref:`two` @endrst */)x\";\n"
                  "/* @rst :ref:`three` @endrst */\n"
                  "// @rst :ref:`four` @endrst\n"
                  "int c = 1'000 + '\"'; /**< @rst :ref:`five` @endrst */\n"
                  "                                     ^^^^ unresolved-ref\n");
}

TEST(RstInComments, SharesLabelsBetweenFiles) {
  const Project project(documented_library);
  project.write("a.h", "/// @rst\n/// .. _from-a:\n///\n/// Text.\n/// @endrst\nint a;\n");
  project.write("b.h", "/// @rst\n/// :ref:`a <from-a>` :ref:`a <from-c>`\n/// @endrst\nint b;\n");
  const std::vector<Reported> findings = project.report({"b.h"});
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].suggestion, "from-a");
}

TEST(RstInComments, ReportsAnUnclosedHrefBesideIt) {
  const Project project(documented_library);
  project.write("a.h", "/// A <a href=\"https://example.org/a>b</a> c.\nint a;\n");
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].rule, "malformed-url");
}

} // namespace
} // namespace doclint::testing
