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

} // namespace
} // namespace doclint::testing
