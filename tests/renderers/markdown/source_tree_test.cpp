#include "support/project.h"

#include <gtest/gtest.h>

// What a run at the top of a project meets besides its documentation.
namespace doclint::testing {
namespace {

constexpr std::string_view dead_markdown = "[a](x.md)\n";
constexpr std::string_view dead_html = "<a href=x.html>a</a>\n";

TEST(TestData, IsPassedOverInEveryFormat) {
  const Project project{{".git/HEAD", ""},
                        {"tests/README.md", dead_markdown},
                        {"tests/parser/input.md", dead_markdown},
                        {"tests/parser/utf16.md", "\xFF\xFEx"},
                        {"tests/parser/output.html", dead_html},
                        {"tests/common.rs", "//! a[0]\n"},
                        {"tests/fixtures/lib.rs", "//! a[0]\n"},
                        {"src/testdata/README.md", dead_markdown}};
  EXPECT_EQ(project.findings(), (Lines{"tests/README.md:1:5 dead-link x.md",
                                       "tests/common.rs:1:7 unescaped-brackets 0"}));
  EXPECT_PRED_FORMAT2(::testing::IsSubstring, "Passed over 5 files", project.run().out);
  EXPECT_EQ(project.findings({"tests/parser/input.md"}),
            Lines{"tests/parser/input.md:1:5 dead-link x.md"});
}

TEST(TestData, IsCheckedWhereTheRunStartsInIt) {
  const Project project{{".git/HEAD", ""}, {"tests/parser/input.md", dead_markdown}};
  EXPECT_EQ(project.findings({"tests/parser"}), Lines{"tests/parser/input.md:1:5 dead-link x.md"});
  EXPECT_EQ(project.shell("cd tests/parser && doclint input.md").exit_code, 1);
}

TEST(TestData, IsNotAChapterAboutTests) {
  const Project project{{".git/HEAD", ""},
                        {"docs/tests/a.md", dead_markdown},
                        {"out/test/a.html", dead_html},
                        {"site/index.html", ""},
                        {"site/test/a.html", dead_html}};
  EXPECT_EQ(project.findings(),
            (Lines{"docs/tests/a.md:1:5 dead-link x.md", "site/test/a.html:1:9 dead-link x.html"}));
  EXPECT_EQ(project.findings({"docs", "out"}),
            (Lines{"docs/tests/a.md:1:5 dead-link x.md", "out/test/a.html:1:9 dead-link x.html"}));
}

TEST(Templates, InMarkdownGetOnlyNotes) {
  const Project project{{".git/HEAD", ""},
                        {".github/PULL_REQUEST_TEMPLATE.md", dead_markdown},
                        {".github/bot/advice.md", "[a](../blob/main/README.md)\n"},
                        {"docs/templates/chapter.md", dead_markdown},
                        {"man/tool.md", "[a](x.md)\n\n{{> options }}\n"}};
  EXPECT_EQ(project.findings(), (Lines{".github/PULL_REQUEST_TEMPLATE.md:1:5 dead-link x.md (note)",
                                       "docs/templates/chapter.md:1:5 dead-link x.md",
                                       "man/tool.md:1:5 dead-link x.md (note)"}));
}

TEST(Templates, InHtmlAreNotPages) {
  const Project project{
      {"pyproject.toml", ""},
      {"app/templates/a.html", "<html><title>{{ title }}</title><a href=x.html>a</a>"},
      {"web/a.html", "<link href='%PUBLIC_URL%/a.ico'><a href=x.html>a</a>"},
      {"web/b.html", "<link href='<%= base %>a.ico'>"},
      {"web/c.html", "<a href=%C3%A9.html>a</a>"},
      {"web/templates/a.html", "<html><meta name=\"generator\">{{ a }}\n<a href=x.html>a</a>"}};
  EXPECT_EQ(project.findings(), (Lines{"web/c.html:1:9 dead-link %C3%A9.html",
                                       "web/templates/a.html:2:9 dead-link x.html"}));
}

TEST(PagesAmongSources, MayLoadWhatTheirPackageBuilds) {
  constexpr std::string_view page = "<script src=app.js></script>\n<img src=a.png>\n";
  const Project project{{".git/HEAD", ""},
                        {"app/package.json", ""},
                        {"app/www/index.html", page},
                        {"docs/index.html", page}};
  EXPECT_EQ(project.findings(), (Lines{"app/www/index.html:1:13 dead-link app.js (note)",
                                       "app/www/index.html:2:10 dead-link a.png",
                                       "docs/index.html:1:13 dead-link app.js",
                                       "docs/index.html:2:10 dead-link a.png"}));
  EXPECT_EQ(project.findings({"app/www"}).front(), "app/www/index.html:1:13 dead-link app.js");
}

TEST(PagesAmongSources, MayBeOpenedFromDiskOrBundled) {
  const Project project{{"package.json", ""},
                        {"index.html", "<link href=/logo.svg>\n<a href=lib/>a</a>\n"},
                        {"lib/a.js", ""},
                        {"public/logo.svg", ""}};
  EXPECT_EQ(project.findings(), Lines{"index.html:2:9 dead-link lib/ (note)"});
  EXPECT_EQ(project.findings({"--root", "."}),
            (Lines{"index.html:1:12 dead-link /logo.svg", "index.html:2:9 dead-link lib/"}));
}

} // namespace
} // namespace doclint::testing
