// Fixes in doc comments and RST, checked against what Doxygen and Sphinx then show.

#include "doclint/base/strings.h"
#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

struct Built {
  std::string warnings;
  std::string text;
};

std::string without_tags(std::string_view html) {
  std::string text;
  bool in_tag = false;
  for (const char c : html) {
    in_tag = in_tag || c == '<';
    text += in_tag ? "" : std::string(1, c);
    in_tag = in_tag && c != '>';
  }
  return collapse_spaces(text);
}

/// Fixes the project between two builds, and expects the same pages and warnings from both.
void expect_same_pages(const Project& project, const std::string& command,
                       const std::string& pages) {
  const auto build = [&] {
    const Output output = project.shell(command + " && cat " + pages + " && rm -r .out");
    EXPECT_EQ(output.exit_code, 0) << output.err;
    return Built{output.err, without_tags(output.out)};
  };
  const Built before = build();
  EXPECT_LT(project.run({"--fix", "--strict"}).exit_code, 2);
  const Built after = build();
  EXPECT_EQ(after.text, before.text);
  EXPECT_EQ(after.warnings, before.warnings);
}

constexpr std::string_view header_with_hazards = R"(/// \file
/// Reads buf[0], as https://example.org/a says.
///
/// # A title with t[0] and https://example.org/title
///
/// \par Another, https://example.org/par
/// It prints "row [1] of https://example.org/quoted" and \a v[2].
///
/// See \ref second "the [second] one", https://example.org/a|b and \both{w[3]}.
///
/// An **[optional]** part.
///
/// \snippet sum.cpp add
/// \snippet sum.cpp inline
/// \dontinclude sum.cpp
/// \skipline m[4]

/// The first.
int first();
///https://example.org/second
int second();
/*!https://example.org/third */
int third();
)";

void expect_same_in_doxygen(const Project& project, std::string_view settings) {
  project.write("a.h", header_with_hazards);
  project.write("sum.cpp", "//! [add]\nint n = 2;\n//! [add]\n"
                           "/// From [inline] on.\nint m[4];\n/// Until [inline] here.\nint k;\n");
  project.write("guide.md", "# Guide\n\nReads g[0] from https://example.org/g today.\n");
  project.write("Doxyfile", "INPUT = .\nEXAMPLE_PATH = .\nOUTPUT_DIRECTORY = .out\nQUIET = YES\n"
                            "GENERATE_LATEX = NO\nHAVE_DOT = NO\nVERBATIM_HEADERS = NO\n"
                            "ALIASES = both{1}=\"\\1 or <tt>\\1</tt>\"\n" +
                                std::string(settings));
  expect_same_pages(project, "doxygen", ".out/html/a_8h.html .out/html/md_*guide.html");
}

TEST(FixAndRender, DoxygenShowsTheSameText) {
  const Project project;
  expect_same_in_doxygen(project, "");
  EXPECT_EQ(project.read("a.h"),
            replace_all(header_with_hazards, "buf[0], as https://example.org/a says",
                        "buf\\[0\\], as <https://example.org/a> says"));
  EXPECT_TRUE(contains(project.read("guide.md"), "g\\[0\\] from <https://example.org/g>"));
}

TEST(FixAndRender, DoxygenWithoutMarkdownShowsTheSameText) {
  const Project project;
  expect_same_in_doxygen(project, "MARKDOWN_SUPPORT = NO\n");
  EXPECT_TRUE(contains(project.read("a.h"), "buf[0], as <https://example.org/a> says"));
}

TEST(FixAndRender, SphinxShowsTheSameText) {
  const Project project{{"conf.py", R"(import jinja2
project = "p"
def render(app, name, source):
    source[0] = jinja2.Template(source[0]).render(names=["zero"])
def setup(app):
    app.connect("source-read", render)
)"},
                        {"index.rst", R"(Title
=====

Reads buf[0], as https://example.org/a says, or ["b"] and ['c'].

Made by {{ names[0] }}{% if names[0] %} alone{% endif %}.

A wildcard [*] and the member size_[1], at https://example.org/a--b or https://example.org/it's.

.. py:function:: f(x)

   :param list[int] x: Holds x[2].
   :rtype: dict[str, int]
)"}};
  expect_same_pages(project, "sphinx-build -q -N -b html . .out", ".out/index.html");
  EXPECT_TRUE(contains(project.read("index.rst"), "buf\\[0\\], as `<https://example.org/a>`__"));
  EXPECT_TRUE(contains(project.read("index.rst"), "list[int] x: Holds x\\[2\\]."));
}

TEST(FixAndRender, ACommentWhoseReaderIsUnknownGetsAdviceAlone) {
  for (const auto& [settings, is_known] : {std::pair{"", false},
                                           {"INPUT = other\n", false},
                                           {"INPUT = .\nINPUT_FILTER = filter\n", false},
                                           {"INPUT = .\nFILTER_PATTERNS = *.h=filter\n", false},
                                           {"INPUT = .\nMARKDOWN_SUPPORT = @MARKDOWN@\n", false},
                                           {"INPUT = .\nFILTER_PATTERNS = *.py=filter\n", true}}) {
    const Project project{{"a.h", "/// Reads buf[0].\nint f();\n"}};
    project.write(*settings == '\0' ? "notes" : "Doxyfile", settings);
    EXPECT_EQ(project.report({"--strict"}).at(0).has_fix, is_known) << settings;
  }
}

TEST(FixAndRender, MarkersArgumentsAndFormulasOfACommentAreNotProse) {
  expect_findings("a.h", R"(//! [add]
/** [add] */
/// [in] the input
     ^^ unescaped-brackets
/// \image html https://example.org/a.png "Row [1]"
/// \retval codes[0] if $a[i]$, \( f[i](x.y) \) or \[ b[j] \] holds
/// $$
///
/// c[k]
/// $$
/// \begin{align} d[l] \end{align}
/// It costs $5 for e[m] or $6.
                      ^ unescaped-brackets
int f();
)",
                  {"--strict"});
}

TEST(FixAndRender, FormulasAndTagsOfRstAreNotProse) {
  expect_findings("a.rst", R"(With $a[i]$ and {{ b[0] }} and {% set c = "https://example.org" %}.

\begin{align}
   d[l]

\end{align}

From $HOME to e[m] and $PATH, \[see https://example.org/a \].
                ^ unescaped-brackets
                                    ^^^^^^^^^^^^^^^^^^^^^ bare-url
)",
                  {"--strict"});
}

TEST(FixAndRender, RustdocsWarningStaysWithoutAnEditWhereAnotherProgramReadsTheText) {
  const Project project{{"a.rs", R"(/// With $a[0]$ and \( b[1] \).
pub fn f() {}
/// Reads c[2].
#[derive(Debug, clap::Parser)]
pub struct Options {
    /// See https://example.org/a
    pub url: String,
}
/// Reads d[3].
#[derive(Debug)]
pub struct Plain;
)"}};
  const std::string before = project.read("a.rs");
  EXPECT_EQ(project.report({"--fix"}).size(), 4U);
  EXPECT_EQ(project.read("a.rs"), replace_all(before, "d[3]", "d\\[3\\]"));
}

} // namespace
} // namespace doclint::testing
