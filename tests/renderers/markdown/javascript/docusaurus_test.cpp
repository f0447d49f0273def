#include "support/project.h"

#include <gtest/gtest.h>

// What fixtures/sites/docusaurus cannot hold: doubts, other settings, and faults that stop a build.
namespace doclint::testing {
namespace {

void configure_docusaurus(const Project& project, const std::string& settings = "") {
  project.write(
      "docusaurus.config.ts",
      "export default {presets: [['classic', {docs: {sidebarPath: './sidebars.ts'}}]],\n" +
          settings + "}\n");
}

TEST(Docusaurus, ASidebarNamesDocumentsByTheirIds) {
  const Project project{{"docs/01-care.md", ""}, {"docs/b.md", "---\nid: own\n---\n"}};
  configure_docusaurus(project);
  expect_findings(project, "sidebars.ts", R"(export default {
  docs: ['care', {type: 'doc', id: 'own'}, {Parts: ['b']}, computed()],
                                                     ^ dead-link
};
)");
}

TEST(Docusaurus, APluginMayAddPagesButNotAmongWrittenOnes) {
  const Project project{{"docs/a.md", "[a](/api/kettle)\n[b](/docs/repairs)\n[c](#any)\n"}};
  configure_docusaurus(project, "plugins: ['typedoc']");
  Lines expected{"docs/a.md:1:5 dead-link /api/kettle (note)",
                 "docs/a.md:2:5 dead-link /docs/repairs", "docs/a.md:3:5 dead-anchor #any"};
  EXPECT_EQ(project.findings(), expected);
  project.write("doclint.toml", "adds-no-names = ['typedoc']\n");
  expected.front() = "docs/a.md:1:5 dead-link /api/kettle";
  EXPECT_EQ(project.findings(), expected);
}

TEST(Docusaurus, ALocalPluginAddsPagesOnlyIfItsCodeDoes) {
  const Project project{{"docs/a.md", "[a](/api/kettle)\n"}, {"own.js", "// addRoute\n"}};
  configure_docusaurus(project, "plugins: ['./own']");
  EXPECT_EQ(project.findings(), Lines{"docs/a.md:1:5 dead-link /api/kettle"});
  project.write("own.js", "actions.addRoute(route)\n");
  EXPECT_EQ(project.findings(), Lines{"docs/a.md:1:5 dead-link /api/kettle (note)"});
}

TEST(Docusaurus, ARedirectExcusesItsOwnAddress) {
  const Project project{{"static/_redirects", "/moved/* /docs/a\n/* /404.html 404\n"}};
  configure_docusaurus(project, "plugins: [['client-redirects', {redirects: [{from: '/old'}]}]]");
  expect_findings(project, "docs/a.md", R"([a](/old) [b](/moved/b) [c](/older)
                            ^^^^^^ dead-link
)");
}

TEST(Docusaurus, ATranslationLinksWithinItsLanguage) {
  const std::string french = "i18n/fr/docusaurus-plugin-content-docs/current/";
  const Project project{{"docs/a.md", ""},
                        {"docs/b.md", "## Steps\n"},
                        {"docs/c.md", ""},
                        {french + "b.md", "## Etapes\n"}};
  configure_docusaurus(project,
                       "baseUrl: '/kettles/', i18n: {defaultLocale: 'en', locales: ['en', 'fr']}");
  expect_findings(project, french + "a.md", R"([a](/docs/b#etapes) [b](./c.md)
[c](/docs/b#steps)
    ^^^^^^^^^^^^^ dead-anchor
)");
}

TEST(Docusaurus, APartialIsJudgedWhereItsPageDoesNotMatter) {
  const Project project{{"docs/b.md", ""}};
  configure_docusaurus(project);
  expect_findings(project, "docs/_part.mdx", R"([a](#on-the-page) [b](../any) [c](./b.md)
[d](./gone.md) [e](/docs/gone)
    ^^^^^^^^^ dead-link
                   ^^^^^^^^^^ dead-link
)");
}

TEST(Docusaurus, AComponentSuppliesTheIdsThatItWritesOrIsGiven) {
  const Project project{{"src/Fixed.tsx", "export default () => <p id=\"fixed\" />\n"},
                        {"src/Table.tsx", "export default (row) => <p id={row.name} />\n"},
                        {"docs/b.mdx", "import Table from '@site/src/Table'\n\n<Table />\n"}};
  configure_docusaurus(project);
  expect_findings(project, "docs/a.mdx", R"(import Fixed from '@site/src/Fixed'
import TabItem from '@theme/TabItem'

<Fixed title="Own Title" /> <TabItem label="npm" />

[a](#fixed) [b](#own-title) [c](./b#any) [d](#any) [e](#npm)
                                             ^^^^ dead-anchor
                                                       ^^^^ dead-anchor
)");
}

TEST(Docusaurus, AReadmeBesideTheSiteKeepsGitHubsRules) {
  const Project project{{"docs/01-a.md", ""}};
  configure_docusaurus(project);
  expect_findings(project, "README.md", R"([a](docs/01-a.md) [b](docs/a)
                      ^^^^^^ dead-link
)");
}

TEST(Docusaurus, AFolderBelongsToTheSiteIfAPluginMayNameIt) {
  const Project project{
      {"docs/a.md", ""}, {"more/b.md", "[a](./c)\n[b](./gone.md)\n"}, {"more/c.md", ""}};
  const std::string gone = "more/b.md:2:5 dead-link ./gone.md";
  configure_docusaurus(project);
  EXPECT_EQ(project.findings(), (Lines{"more/b.md:1:5 dead-link ./c", gone}));
  for (const char* plugins :
       {"plugins: [...folders.map(docs)]",
        "plugins: [['content-docs', {path: require('path').join(__dirname, 'more')}]]"}) {
    configure_docusaurus(project, plugins);
    EXPECT_EQ(project.findings(), Lines{gone}) << plugins;
  }
}

TEST(Docusaurus, TheBuildMayWriteAPageThatGitIgnores) {
  const Project project{{".gitignore", "docs/api/\n"},
                        {"docs/a.md", "[a](./api/b.md)\n[b](./gone.md)\n"}};
  configure_docusaurus(project);
  EXPECT_EQ(project.findings(), Lines{"docs/a.md:2:5 dead-link ./gone.md"});
  project.write("doclint.toml", "generated = []\n");
  EXPECT_EQ(project.findings().size(), 2U);
}

TEST(Docusaurus, ItOutranksALeftoverOfAnotherGenerator) {
  const Project project{{".gitbook.yaml", ""},
                        {"website/docusaurus.config.js",
                         "module.exports = {presets: [['classic', {docs: {path: '../docs'}}]]}"},
                        {"docs/a.md", "[a](/docs/a)\n[b](/docs/gone)\n"}};
  EXPECT_EQ(project.findings(), Lines{"docs/a.md:2:5 dead-link /docs/gone"});
}

TEST(Docusaurus, APluginAddsNoMarkdownImage) {
  const Project project{{"docs/a.md", "![a](/img/lid.svg)\n[b](/img/lid.svg)\n"}};
  configure_docusaurus(project, "plugins: ['typedoc']");
  EXPECT_EQ(project.findings(), (Lines{"docs/a.md:1:6 dead-link /img/lid.svg",
                                       "docs/a.md:2:5 dead-link /img/lid.svg (note)"}));
}

} // namespace
} // namespace doclint::testing
