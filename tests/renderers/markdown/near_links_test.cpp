#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(NearLinks, ASlipInTheSyntaxLeavesPlainText) {
  expect_findings("a.md", R"([a](user guide.md)
    ^^^^^^^^^^^^^ wrong-link-syntax
[the guide] (https://example.org/guide)
             ^^^^^^^^^^^^^^^^^^^^^^^^^ wrong-link-syntax
(the guide)[guide.md]
            ^^^^^^^^ wrong-link-syntax

<div>
[the guide](guide.md)
            ^^^^^^^^ wrong-link-syntax
</div>
)");
}

TEST(NearLinks, ProseAndCodeAreLeftAlone) {
  expect_findings("a.md", R"([sic] (see below), f(x)[a.md], [1] (https://example.org), [a](b c)
`[the guide] (guide.md)` and \[the guide] (guide.md)

- [x] (guide.md)

<pre>
[the guide](guide.md)
</pre>

<div>

[the guide](a.md)

</div>
)");
}

TEST(NearLinks, AGeneratorMayAllowTheSpace) {
  const Project project{{"mkdocs.yml", ""}, {"docs/user guide.md", ""}};
  expect_findings(project, "docs/a.md", "[a](user guide.md)\n");
}

TEST(NearLinks, OnlyACertainMeaningIsFixed) {
  const std::string unsure = "[c](https://example.org the title)\n";
  const Project project{{"b c.md", ""}, {"a.md", "[a](b c.md) [it] (a.md) (it)[a.md]\n" + unsure}};
  project.run({"--fix"});
  EXPECT_EQ(project.read("a.md"), "[a](b%20c.md) [it](a.md) [it](a.md)\n" + unsure);
  EXPECT_EQ(project.findings().size(), 1U);
}

} // namespace
} // namespace doclint::testing
