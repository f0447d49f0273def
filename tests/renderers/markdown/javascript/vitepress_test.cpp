#include "support/project.h"

#include <gtest/gtest.h>

// What fixtures/sites/vitepress cannot hold: doubts, other settings, and faults that stop a build.
namespace doclint::testing {
namespace {

TEST(VitePress, ABadgeExcusesOnlyWhatItsAttributesSpell) {
  const Project project{
      {".vitepress/config.js", "export default {}\n"},
      {"a.md", "## Setup <Badge text='New API' />\n\n[a](#new-api)\n[b](#any)\n"}};
  const std::string other = "a.md:4:5 dead-anchor #any";
  EXPECT_EQ(project.findings(), Lines{other});
  project.write("doclint.toml", "adds-no-names = ['Badge']\n");
  EXPECT_EQ(project.findings(), (Lines{"a.md:3:5 dead-anchor #new-api", other}));
}

TEST(VitePress, AThemesComponentIsRead) {
  const Project project{{".vitepress/theme/TermList.vue", "<dt :id=\"term\"></dt>\n"},
                        {".vitepress/theme/Banner.vue", "<p id=\"banner\"></p>\n"},
                        {"b.md", "<term-list />\n"}};
  expect_findings(project, "a.md", R"(<Banner />

[a](#banner) [b](./b#any) [c](#any)
                              ^^^^ dead-anchor
)");
}

TEST(VitePress, ASlugifyOfItsOwnExcusesAnchorsButNoPage) {
  const Project project{{".vitepress/config.js", "export default {markdown: {anchor: {slugify}}}"},
                        {"a.md", "[a](#any)\n[b](./gone)\n"}};
  const std::string page = "a.md:2:5 dead-link ./gone";
  EXPECT_EQ(project.findings(), Lines{page});
  project.write(".vitepress/config.js", "// slugify, rewrites, srcDir\nexport default {}");
  EXPECT_EQ(project.findings(), (Lines{"a.md:1:5 dead-anchor #any", page}));
}

TEST(VitePress, ADynamicRouteExcusesWhatItMatches) {
  const Project project{{".vitepress/config.js", ""}, {"kits/[name].md", ""}};
  expect_findings(project, "a.md", R"([a](/kits/lid) [b](/kits/lid/parts)
                   ^^^^^^^^^^^^^^^ dead-link
)");
}

TEST(VitePress, ComputedRewritesLeaveNotesButATypoIsDead) {
  const Project project{{".vitepress/config.js", "export default {rewrites: (id) => id.slice(3)}"},
                        {"setup.md", "[a](/elsewhere)\n[b](/setupp)\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"setup.md:1:5 dead-link /elsewhere (note)", "setup.md:2:5 dead-link /setupp"}));
}

TEST(VitePress, AnIncludeNeedsItsFileAndBringsItsLines) {
  const Project project{{".vitepress/config.js", "export default {}"},
                        {"part.md", "## One\n## Two\n## Three\n"},
                        {"code.js", ""},
                        {"icons.svg", ""}};
  expect_findings(project, "a.md", R"(<!--@include: ./part.md{2,2}-->

[a](#two) [b](#one) [c](#three) <svg><use href="./icons.svg?no-inline#lid" /></svg>
              ^^^^ dead-anchor
                        ^^^^^^ dead-anchor

<<< @/code.js{2} [Title]

<<< @/gone.js#region
    ^^^^^^^^^ dead-link

```md
<!--@include: ./gone.md-->
<<< @/gone.js
```
)");
}

TEST(VitePress, AFragmentIsMadeASlugFromVersionTwo) {
  const Project project{{".vitepress/config.js", "export default {}"},
                        {"package.json", R"({"devDependencies": {"vitepress": "^2.0.0"}})"},
                        {"a.md", "## Steps\n[a](#Steps)\n"}};
  EXPECT_EQ(project.findings(), Lines{});
  project.write("package.json", R"({"devDependencies": {"vitepress": "^1.6.4"}})");
  EXPECT_EQ(project.findings(), Lines{"a.md:2:5 dead-anchor #Steps"});
}

TEST(VitePress, AComponentThatReadsTheFragmentExcusesAny) {
  const Project project{{".vitepress/theme/Demo.vue", "<script>show(location.hash)</script>\n"},
                        {"a.md", "<Demo />\n\n[a](#any)\n"}};
  EXPECT_EQ(project.findings(), Lines{});
  project.write(".vitepress/theme/Demo.vue", "<script>show(location.href)</script>\n");
  EXPECT_EQ(project.findings(), Lines{"a.md:3:5 dead-anchor #any"});
}

} // namespace
} // namespace doclint::testing
