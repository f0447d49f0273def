#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(MarkdownSites, MdBookLinksToPagesByTheirBuiltNames) {
  const Project project{{"book.toml", "[book]\nsrc = \"text\"\n[output.html.redirect]\n"
                                      "\"/old.html\" = \"b.html\"\n"},
                        {"text/b.md", "# Own {#chosen}\n# In -- out\n"},
                        {"text/part/README.md", "# Part\n"},
                        {"text/whole.md", "{{#include ../notes.txt:2:9}}\n"},
                        {"notes.txt", "\n# B\n"}};
  expect_findings(project, "text/a.md", R"([a](b.html#chosen) [b](b.md#in--out) [c](old.html)
[d](part/index.html#part) [e](../std/index.html) [f](print.html) [g](whole.md#b)
[h](c.html) [i](b.html#own)
    ^^^^^^ dead-link
                ^^^^^^^^^^ dead-anchor

```rust
{{#include gone.rs:main}}
           ^^^^^^^^^^^^ dead-link
\{{#include escaped.rs}}
```
)");
}

TEST(MarkdownSites, MkDocsHasItsOwnIdsAndBlocks) {
  const Project project{{"mkdocs.yml", "plugins:\n  - search\n  - mkdocstrings:\n      a: b\n"},
                        {".gitignore", "docs/cli.md\n"},
                        {"docs/b.md", "# Café & tea\n# Same\n# Same\n# Own { #chosen }\n"},
                        {"docs/api.md", "::: package.module\n"},
                        {"docs/logo.png", ""}};
  expect_findings(project, "docs/a.md", R"([a](b.md#cafe-tea) [b](../b/#same_1) [c](b.md#chosen)
[d](api.md#package.f) [e][package.f] [f](cli.md) <img src="../logo.png">

!!! note

    [g](b.md#same-1) [h](../c/)
        ^^^^^^^^^^^ dead-anchor
                         ^^^^^ dead-link

```
--8<-- "gone.txt"
        ^^^^^^^^ dead-link
```
)");
}

TEST(MarkdownSites, APluginThatMayAddPagesLeavesOnlyNotes) {
  const Project project{{"mkdocs.yml", "plugins:\n- gen-files\n"},
                        {"docs/a.md", "[a](made.md)\n"},
                        {"README.md", "[a](made.md)\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"README.md:1:5 dead-link made.md", "docs/a.md:1:5 dead-link made.md (note)"}));
}

TEST(MarkdownSites, JekyllFollowsPermalinks) {
  const Project project{{"_config.yml", "collections: {docs: {output: true}}\n"},
                        {"_docs/b.md", "---\npermalink: /guide/\n---\n# Setup\n{: #first}\n"},
                        {"c.md", "# C\n"}};
  expect_findings(project, "a.md",
                  R"([a](/guide/#setup) [b](/guide/#first) [c](c.html#c) [d](/feed.xml)
[e](/guide/#install) [f](gone.md) [g](gone.png)
    ^^^^^^^^^^^^^^^ dead-anchor
                         ^^^^^^^ dead-link
                                      ^^^^^^^^ dead-link
)");
}

TEST(MarkdownSites, OnlyWhatInsertsTextMayAddAnAnchor) {
  const Project project{
      {"_config.yml", "title: Site\n"},
      {"quoted.md", "{% raw %}\nText\n{%- endraw -%}\n"},
      {"generic.md", "Call get<T>() for it.\n"},
      {"included.md", "{% include steps.md %}\n"},
      {"a.md", "[a](quoted.md#any)\n[b](generic.md#any)\n[c](included.md#any)\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"a.md:1:5 dead-anchor quoted.md#any", "a.md:2:5 dead-anchor generic.md#any"}));
}

TEST(MarkdownSites, VitePressLeavesOutExtensions) {
  const Project project{{"docs/.vitepress/config.js", "export default {}\n"},
                        {"docs/guide/b.md", "# 1. What's new?\n"},
                        {"docs/public/logo.png", ""}};
  expect_findings(project, "docs/a.md",
                  R"([a](./guide/b#_1-what-s-new) ![b](/logo.png) [c](/guide/c)
                                                 ^^^^^^^^ dead-link
)");
}

TEST(MarkdownSites, ElsewhereOnlyLinksToMarkdownAreJudged) {
  for (const std::string_view mark :
       {"gatsby-config.js", "docusaurus.config.ts", "content/_sidebar.md"}) {
    const Project project{{mark, ""}, {"content/b.md", "# Own {#chosen}\n"}};
    expect_findings(project, "content/a.md",
                    R"([a](/any/route) [b](../slug/) [c](b.md#chosen) [d](c.md)
                                                   ^^^^ dead-link
)");
  }
}

TEST(MarkdownSites, FrontMatterCanShowThatAPageBelongsToASite) {
  expect_findings("a.md", "---\nweight: 3\n---\n[a](/docs/setup/)\n");
  expect_findings("a.md", "---\ntitle: A\n---\n[a](/docs/setup/)\n"
                          "    ^^^^^^^^^^^^ dead-link\n");
}

TEST(MarkdownSites, APageWithFrontMatterOrATitleLineMayUseRoutes) {
  const Project project{{"b.md", ""}};
  expect_findings(project, "a.md", "% Title\n\n[a](elsewhere.html)\n");
  expect_findings(project, "a.md",
                  "---\ntitle: A\n---\n[a](./b) [b](./c)\n"
                  "             ^^^ dead-link\n");
  expect_findings(project, "a.md",
                  "[a](./b)\n"
                  "    ^^^ dead-link\n");
}

TEST(MarkdownSites, ADocsDirectoryWithItsOwnPackageIsAllSite) {
  const Project project{{"docs/.eleventy.js", ""}, {"docs/package.json", ""}};
  expect_findings(project, "docs/src/use/a.md", "[a](../rules/)\n");
}

TEST(MarkdownSites, APreprocessorMayResolveANameButNotAPage) {
  const Project project{{"book.toml", "[preprocessor.spec]\n"},
                        {"src/a.md", "[a](glossary.term)\n[b](gone.md)\n"}};
  EXPECT_EQ(project.findings(), (Lines{"src/a.md:1:5 dead-link glossary.term (note)",
                                       "src/a.md:2:5 dead-link gone.md"}));
}

// As MkDocs 1.6.1 builds it.
TEST(MarkdownSites, MkDocsNumbersHeadingsWithNoAsciiFromOne) {
  const Project project{{"mkdocs.yml", ""}};
  expect_findings(project, "docs/a.md", "# 中文\n# 标题\n[a](#_1) [b](#_2)\n");
}

} // namespace
} // namespace doclint::testing
