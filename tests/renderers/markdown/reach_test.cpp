#include "support/project.h"

#include <gtest/gtest.h>

// Each doubt of a Markdown site, with a link that it excuses and the nearest one that it must not.
namespace doclint::testing {
namespace {

TEST(MarkdownReach, AnIncludeSuppliesWhatItsFileDefines) {
  const Project project{
      {"mkdocs.yml", "markdown_extensions:\n- pymdownx.snippets:\n    auto_append: [all.md]\n"},
      {"all.md", "[shared]: https://example.org\n"},
      {"part.md", "## Steps\n\n--8<-- \"part.md\"\n"},
      {"code.py", "# --8<-- [start:main]\n# Comment\n"},
      {"docs/a.md",
       "--8<-- \"part.md\"\n\n[a](#steps) [the text][shared]\n[b](#comment)\n"
       "[the text][other]\n\n```\n--8<-- \"code.py:main\"\n--8<-- \"code.py:rest\"\n```\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"docs/a.md:4:5 dead-anchor #comment", "docs/a.md:5:12 unresolved-ref other",
                   "docs/a.md:9:9 dead-anchor code.py:rest"}));
}

TEST(MarkdownReach, ASectionSuppliesOnlyItsOwnAnchors) {
  const Project project{
      {"book.toml", ""},
      {"src/SUMMARY.md", "[A](a.md)\n"},
      {"part.md", "<!-- ANCHOR: one -->\n## One\n<!-- ANCHOR_END: one -->\n## Two\n"}};
  expect_findings(project, "src/a.md", R"({{#include ../part.md:one}}

[a](#one) [b](#two)
              ^^^^ dead-anchor
)");
}

TEST(MarkdownReach, AFootnoteSuppliesOnlyIdsOfFootnotesOnItsPage) {
  const std::string noted = "Text[^1]\n\n[^1]: Note\n";
  const Project project{
      {"mkdocs.yml", "# auto_append\nplugins: [search]\n"},
      {"docs/noted.md", noted},
      {"noted.md", noted},
      {"README.md", "[a](noted.md#user-content-fn-1-0f)\n[b](#user-content-fn-1)\n"},
      {"docs/snippets/a.md", "[a](../noted.md#fn:1)\n[b](../noted.md#any)\n[c](#fn:1)\n"}};
  EXPECT_EQ(project.findings(), (Lines{"README.md:2:5 dead-anchor #user-content-fn-1",
                                       "docs/snippets/a.md:2:5 dead-anchor ../noted.md#any",
                                       "docs/snippets/a.md:3:5 dead-anchor #fn:1"}));
}

TEST(MarkdownReach, AScriptMayForwardTheAnchorsThatItSpells) {
  const Project project{{"mkdocs.yml", "extra_javascript: [moved.js]\n"},
                        {"docs/moved.js", "moved = {'a/#old': 'b/'}; find('#menu');\n"}};
  expect_findings(project, "docs/a.md", R"([a](#old) [b](#menu)
              ^^^^^ dead-anchor
)");
}

TEST(MarkdownReach, ATabSuppliesItsTitleWithoutIcons) {
  const Project project{
      {"mkdocs.yml", "markdown_extensions:\n- pymdownx.tabbed:\n    slugify: own\n"}};
  expect_findings(project, "docs/a.md", R"(=== ":material-fire: Gas, bottled"

[a](#stove-gas-bottled) [b](#__tabbed_1_1) [c](#coal) [d](#__init__)
                                               ^^^^^ dead-anchor
                                                          ^^^^^^^^^ dead-anchor
)");
}

TEST(MarkdownReach, ATransliteratedHeadingKeepsItsAsciiLetters) {
  const Project project{{"config.toml", "base_url = 'https://example.org'\n"}};
  expect_findings(project, "content/a.md", R"(## Café crème

[a](#cafe-creme) [b](#tea)
                     ^^^^ dead-anchor
)");
}

TEST(MarkdownReach, GitHubShowsAReadmeInAnyLetterCase) {
  const Project project{{"lib/readme.md", "# Usage\n"}};
  expect_findings(project, "a.md", R"([a](lib#usage) [b](lib#any)
                   ^^^^^^^ dead-anchor
)");
}

TEST(MarkdownReach, AnIncludeOfAPluginOrOfLiquidIsReadToo) {
  const Project mkdocs{
      {"mkdocs.yml", "plugins: [include-markdown]\n"},
      {"part.md", "## Steps\n"},
      {"docs/a.md", "{% include-markdown \"../part.md\" %}\n\n[a](#steps)\n[b](#any)\n"}};
  EXPECT_EQ(mkdocs.findings(), Lines{"docs/a.md:4:5 dead-anchor #any"});
  const Project jekyll{{"_config.yml", ""},
                       {"_includes/plain.html", "<hr>"},
                       {"_includes/list.html", "<dt id=\"{{ term }}\">"},
                       {"a.md", "{% include plain.html %}\n\n[a](b.md#any)\n[b](#any)\n"},
                       {"b.md", "{% include list.html %}\n"}};
  EXPECT_EQ(jekyll.findings(), Lines{"a.md:4:5 dead-anchor #any"});
}

TEST(MarkdownReach, NoSettingBringsTextFromOutsideTheCheckout) {
  const Project project{{"secret/a.md", "---\nslug: hidden-words\n---\n# Hidden words\n"},
                        {"site/.git/HEAD", ""},
                        {"site/hugo.toml", "baseURL = '/'\n[[module.mounts]]\nsource = 'content'\n"
                                           "target = 'content'\n[[module.mounts]]\n"
                                           "source = '../secret'\ntarget = 'content'\n"},
                        {"site/content/b.md", "[a](/hidden-wrods/)\n"},
                        {"site/mkdocs.yml", ""},
                        {"site/docs/c.md", "--8<-- \"../secret/a.md\"\n\n[a](#hidden-wrods)\n"}};
  const Output output = project.shell("cd site && doclint --show-unjudged");
  EXPECT_EQ(output.exit_code, 0) << output.out;
  EXPECT_PRED_FORMAT2(::testing::IsNotSubstring, "hidden-words", output.out);
}

TEST(MarkdownReach, APartHasItsLinksFollowedFromThePageThatIncludesIt) {
  const Project project{{"mkdocs.yml", ""},
                        {"docs/a.md", "--8<-- \"snippets/used.md\"\n"},
                        {"snippets/used.md", "[a](a.md)\n[b](gone.md)\n"},
                        {"snippets/unused.md", "[a](a.md)\n"}};
  EXPECT_EQ(project.findings(), (Lines{"snippets/unused.md:1:5 dead-link a.md",
                                       "snippets/used.md:2:5 dead-link gone.md"}));
}

TEST(MarkdownReach, AComponentSuppliesWhatItsAttributesSpell) {
  const Project project{{".vuepress/config.js", ""}};
  expect_findings(project, "a.md", R"(<Listing number="3-1" />

[a](#listing-3-1) [b](#uninstall)
                      ^^^^^^^^^^ dead-anchor
)");
}

TEST(MarkdownReach, AHookAddsPagesOnlyIfItHandlesTheFiles) {
  const Project project{{"mkdocs.yml", "hooks: [hook.py]\n"},
                        {"hook.py", "def on_files(files, config):\n    return files\n"},
                        {"docs/a.md", "[a](made.md)\n[b](#any)\n"}};
  const Lines both_dead{"docs/a.md:1:5 dead-link made.md", "docs/a.md:2:5 dead-anchor #any"};
  EXPECT_EQ(project.findings(), (Lines{both_dead[0] + " (note)", both_dead[1]}));
  project.write("doclint.toml", "adds-no-names = ['hook.py']\n");
  EXPECT_EQ(project.findings(), both_dead);
  project.write("doclint.toml", "");
  project.write("hook.py", "# on_files\ndef on_config(config):\n    pass\n");
  EXPECT_EQ(project.findings(), both_dead);
}

TEST(MarkdownReach, AnExtensionAddsAnchorsToThePagesThatCallIt) {
  const Project project{{"mkdocs.yml", "plugins: [macros, mkdocstrings]\n"},
                        {"docs/table.md", "# Setup\n\n{{ table }}\n"},
                        {"docs/api.md", "::: kettle.boil\n"}};
  expect_findings(project, "docs/a.md", R"([a](table.md#any) [b](api.md#kettle.boil.Error)
[c](table.md#steup) [d](api.md#usage)
    ^^^^^^^^^^^^^^ dead-anchor
                        ^^^^^^^^^^^^ dead-anchor
)");
}

TEST(MarkdownReach, AShortcodeOrTemplateAddsTheIdsThatItMayWrite) {
  const Project project{{"hugo.toml", "baseURL = '/'\n"},
                        {"layouts/shortcodes/note.html", "<p>{{ .Inner }}</p>"},
                        {"layouts/shortcodes/terms.html", "<dt id='{{ .Title }}'>"},
                        {"layouts/single.html", "<div id=\"comments\"></div>"},
                        {"content/_index.md", "---\ntitle: Home\n---\n"},
                        {"content/noted.md", "{{< note >}}\nText\n{{< /note >}}\n"},
                        {"content/terms.md", "{{< terms >}}\n"}};
  expect_findings(project, "content/a.md", R"([a](/terms/#any) [b](/noted/#comments) [c](/#any)
[d](/noted/#any)
    ^^^^^^^^^^^ dead-anchor
)");
}

TEST(MarkdownReach, ARenderHookMayLookAPageUpByItsFile) {
  const Project project{{"hugo.toml", "baseURL = '/'\n"},
                        {"content/b.md", ""},
                        {"content/a.md", "[a](b.md)\n[b](c.md)\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"content/a.md:1:5 dead-link b.md", "content/a.md:2:5 dead-link c.md"}));
  project.write("layouts/_markup/render-link.html", "");
  EXPECT_EQ(project.findings(), Lines{"content/a.md:2:5 dead-link c.md"});
}

TEST(MarkdownReach, ZolaFindsPagesByFileAndByAddress) {
  const Project project{{"config.toml", "base_url = 'https://example.org'\n"},
                        {"content/2020-03-01-Launch.md", "+++\n+++\n# What's new?\n"},
                        {"content/draft.md", "+++\ndraft = true\n+++\n"}};
  expect_findings(project, "content/a.md", R"([a](@/2020-03-01-Launch.md#what-s-new) [b](/launch/)
[c](@/draft.md) [d](../gone/)
    ^^^^^^^^^^ dead-link
                    ^^^^^^^^ dead-link
)");
}

TEST(MarkdownReach, ATagThatStopsTheBuildIsDeadUnlessItIsQuoted) {
  const Project project{{"_config.yml", ""}};
  expect_findings(project, "a.md", R"({% raw %}{% link quoted.md %}{% endraw %}
[a]({% link gone.md %}) [b]({% post_url 2020-01-01-gone %})
            ^^^^^^^ dead-link
                                        ^^^^^^^^^^^^^^^ dead-link
)");
}

TEST(MarkdownReach, TheMenuIsCheckedWithTheWholeSite) {
  const Project project{{"mkdocs.yml", "nav:\n- a.md\n- gone.md: gone.md\n- Shop: /shop/\n"},
                        {"docs/a.md", ""}};
  EXPECT_EQ(project.findings(), Lines{"mkdocs.yml:3:12 dead-link gone.md"});
  EXPECT_EQ(project.findings({"docs/a.md"}), Lines{});
}

TEST(MarkdownReach, GitHubKeepsAReadmeBesideJekyllAndHonoursAnyName) {
  const Project project{{"_config.yml", "title: Site\n"}};
  expect_findings(project, "README.md", R"(# Setup

<h3 name="opts">name="text"</h3>

[a](#Setup) [b](#readme) [c](#opts) [d](#text)
                                        ^^^^^ dead-anchor
)");
}

TEST(MarkdownReach, TheRendererKeyOutranksWhatIsFound) {
  const Project project{{"doclint.toml", "renderer = ['docs=github', 'notes=mkdocs']\n"},
                        {"mkdocs.yml", ""},
                        {"docs/a.md", "# A\n# A\n[a](#a-1)\n[b](#a_1)\n"},
                        {"notes/a.md", "# A\n# A\n[a](#a-1)\n[b](#a_1)\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"docs/a.md:4:5 dead-anchor #a_1", "notes/a.md:3:5 dead-anchor #a-1"}));
}

} // namespace
} // namespace doclint::testing
