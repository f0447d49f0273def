#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(MarkdownSettings, APluginCountsInAnyFormOfYaml) {
  for (const char* settings :
       {"plugins: [search, gen-files]\n", "plugins: {gen-files: {}}\n", "hooks: [a.py]\n",
        "a: &a [gen-files]\nplugins: *a\n", "plugins:\n- group:\n    plugins: [gen-files]\n"}) {
    const Project project{{"mkdocs.yml", settings}, {"docs/a.md", "[a](made.md)\n"}};
    EXPECT_EQ(project.findings(), Lines{"docs/a.md:1:5 dead-link made.md (note)"}) << settings;
  }
}

TEST(MarkdownSettings, CommentsAndKnownPluginsExcuseNothing) {
  const Project project{{"mkdocs.yml", "# mkdocstrings, auto_append\nplugins: [search]\n"
                                       "docs_dir: !ENV [DOCS, text]\nx: !!python/name:a.b\n"},
                        {"text/a.md", "[a](made.md)\n[the text][label]\n[b](/elsewhere)\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"text/a.md:1:5 dead-link made.md", "text/a.md:2:12 unresolved-ref label"}));
}

TEST(MarkdownSettings, TomlIsReadByItsTables) {
  const Project project{{"book.toml", "preprocessor.spec = {}\n[other]\nsrc = 'text'\n"},
                        {"src/a.md", "[a](any)\n"}};
  EXPECT_EQ(project.findings(), Lines{"src/a.md:1:5 dead-link any (note)"});
  expect_findings("a.md", "+++\nweight = 3\n+++\n[a](/docs/setup/)\n");
  expect_findings("a.md", "+++\n[extra]\nweight = 3\n+++\n[a](/docs/setup/)\n"
                          "    ^^^^^^^^^^^^ dead-link\n");
}

TEST(MarkdownSettings, AFileThatDoesNotParseIsADoubtAndIsNamed) {
  for (const std::string name : {"mkdocs.yml", "book.toml"}) {
    const std::string page = name == "book.toml" ? "src/a.md" : "docs/a.md";
    const Project project{{name, "\na: b: c\n"}, {page, "[a](made.md)\n"}};
    EXPECT_EQ(project.findings(), Lines{page + ":1:5 dead-link made.md (note)"});
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, name + ":2", project.run().out);
  }
}

TEST(MarkdownSettings, FrontMatterThatDoesNotParseExcusesOnlyRoutes) {
  const Project project{{"a.md", "---\ntitle: a: b\n---\n[a](/route/)\n[b](gone.md)\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.md:5:5 dead-link gone.md"});
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "a.md:2", project.run().out);
}

} // namespace
} // namespace doclint::testing
