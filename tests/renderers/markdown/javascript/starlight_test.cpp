#include "support/project.h"

#include <gtest/gtest.h>

// What fixtures/sites/starlight cannot hold: doubts, other settings, and faults that stop a build.
namespace doclint::testing {
namespace {

std::string starlight_settings(const std::string& options, const std::string& astro = "") {
  return "import starlight from '@astrojs/starlight'\nimport blog from 'starlight-blog'\n"
         "export default {integrations: [starlight({" +
         options + "})], " + astro + "}\n";
}

TEST(Starlight, ASidebarNamesPagesByTheirSlugs) {
  const Project project{
      {"astro.config.mjs", starlight_settings("sidebar: ['care', {slug: 'gone'}]")},
      {"src/content/docs/Care.md", ""}};
  EXPECT_EQ(project.findings(), Lines{"astro.config.mjs:3:69 dead-link gone"});
}

TEST(Starlight, ALinkMustSpellTheBase) {
  const Project project{{"astro.config.mjs", starlight_settings("", "base: '/kettles'")}};
  expect_findings(project, "src/content/docs/a.md", R"([a](/kettles/a/) [b](/shop/)
[c](/a/) [d](/kettles/gone/)
    ^^^ dead-link
             ^^^^^^^^^^^^^^ dead-link
)");
}

TEST(Starlight, ADynamicRouteAndARedirectExcuseWhatTheyMatch) {
  const Project project{{"astro.config.mjs", starlight_settings("", "redirects: {'/old': '/a'}")},
                        {"src/pages/kits/[name].astro", ""}};
  expect_findings(project, "src/content/docs/a.md", R"([a](/kits/lid/) [b](/old/)
[c](/kits/lid/parts/) [d](/older/)
    ^^^^^^^^^^^^^^^^ dead-link
                          ^^^^^^^ dead-link
)");
}

TEST(Starlight, APluginMayAddPagesButNoAnchor) {
  const Project project{{"astro.config.mjs", starlight_settings("plugins: [blog()]")},
                        {"src/content/docs/a.md", "[a](/blog/)\n[b](#any)\n"}};
  Lines expected{"src/content/docs/a.md:1:5 dead-link /blog/ (note)",
                 "src/content/docs/a.md:2:5 dead-anchor #any"};
  EXPECT_EQ(project.findings(), expected);
  project.write("doclint.toml", "adds-no-names = ['starlight-blog']\n");
  expected.front() = "src/content/docs/a.md:1:5 dead-link /blog/";
  EXPECT_EQ(project.findings(), expected);
}

TEST(Starlight, AnImportedFileIsPartOfTheSiteWhereverItLies) {
  const Project project{{"astro.config.mjs", starlight_settings("")},
                        {"src/content/docs/a.mdx", "import Used from '~/parts/used.md'\n"},
                        {"src/parts/used.md", "[a](/a/)\n[b](/gone/)\n"},
                        {"src/parts/unused.md", "[a](/a/)\n"}};
  EXPECT_EQ(project.findings(), (Lines{"src/parts/unused.md:1:5 dead-link /a/",
                                       "src/parts/used.md:2:5 dead-link /gone/"}));
}

TEST(Starlight, APluginsLoaderExcusesItsOwnBase) {
  const Project project{{"astro.config.mjs", starlight_settings("")},
                        {"src/content.config.ts",
                         "import {load} from 'starlight-news/loader'\nexport const collections = "
                         "{news: defineCollection({loader: load([{base: 'about/news'}])})}\n"},
                        {"src/content/docs/about/a.md", "[a](/about/news/)\n[b](/about/team/)\n"}};
  EXPECT_EQ(project.findings(), Lines{"src/content/docs/about/a.md:2:5 dead-link /about/team/"});
}

} // namespace
} // namespace doclint::testing
