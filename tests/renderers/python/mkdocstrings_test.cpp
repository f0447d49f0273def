#include "projects.h"

namespace doclint::testing {
namespace {

TEST(Mkdocstrings, NamesTheProjectsOwnCode) {
  const Project project{{"mkdocs.yml", "site_name: a\nplugins: [mkdocstrings]\n"},
                        {"src/pkg/__init__.py", "class A:\n    def f(self): pass\n"},
                        {"docs/other.md", "# Other {#pkg.by_hand}\n"},
                        {"docs/index.md",
                         "[a][pkg.A] [f][pkg.A.f] [g][pkg.A.g] [h][pkg.by_hand]\n"
                         "[i][other.B]\n\n::: pkg.A\n\n::: pkg.B\n\n::: other.B\n\n"
                         "```\n::: pkg.C\n```\n"}};
  EXPECT_EQ(python_targets(project), (Lines{"pkg.A.g", "pkg.B"}));
}

TEST(Mkdocstrings, ChecksTheDocstringsThatItShows) {
  const Project project{{"mkdocs.yml", "site_name: a\nplugins: [mkdocstrings]\n"},
                        {"docs/index.md", "::: pkg\n"}};
  expect_findings(project, "pkg/__init__.py",
                  "def f():\n"
                  "    '''See [it][pkg.f], a[0][pkg.x] and [os.sep][].\n"
                  "\n"
                  "    Args:\n"
                  "        a: Not [that][pkg.g].\n"
                  "                      ^^^^^ unresolved-ref\n"
                  "    '''\n"
                  "def _unshown():\n"
                  "    '[that][pkg.g]'\n"
                  "def h():  # doclint: ignore\n"
                  "    '[that][pkg.g]'\n");
}

TEST(Mkdocstrings, SuggestsOnlyWhatWouldHold) {
  const Project project{{"mkdocs.yml", "site_name: a\nplugins: [mkdocstrings]\n"},
                        {"pkg/__init__.py", "def send(): 'Sends.'\ndef spare(): pass\n"},
                        {"docs/index.md", "[`pkg.sned`][] [b][pkg.sprae]\n\n::: pkg.send\n"}};
  EXPECT_EQ(apply_suggestions(project), (Lines{"`pkg.send`", ""}));
  EXPECT_EQ(python_targets(project), Lines{"pkg.sprae"});
}

} // namespace
} // namespace doclint::testing
