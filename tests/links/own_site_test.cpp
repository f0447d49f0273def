#include "verdicts.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

constexpr std::string_view steps = "---\ntitle: Steps\n---\n## Rinse\n";
constexpr std::string_view rst_steps = "Steps\n=====\n\nRinse\n-----\n";

/// The site at `top` has a page at `page`, whose name holds "descaling".
void expect_routes(const Project& project, const std::string& top, const std::string& page,
                   const std::string& command = "doclint") {
  const std::string url = top + page;
  const std::size_t name = url.find("descaling");
  expect_verdicts(project,
                  {{url, "holds"},
                   {url + "#rinse", "holds"},
                   {url + "#boil", "dead-anchor"},
                   {std::string(url).replace(name, 9, "descalnig"), "dead-link -> " + url},
                   {std::string(url).replace(name, 9, "retired"), "dead-link"}},
                  command);
}

TEST(OwnSite, MkDocs) {
  const Project project{{"mkdocs.yml", "site_url: https://kettle.test/m/\nplugins:\n- redirects:\n"
                                       "    redirect_maps: {old.md: care/descaling.md}\n"},
                        {"docs/_redirects", "/m/older /m/\n/* /404.html 404\n"},
                        {"docs/care/descaling.md", steps}};
  expect_routes(project, "http://www.kettle.test/m", "/care/descaling/");
  expect_verdicts(project, {{"https://kettle.test/m/old/", "holds"},
                            {"https://kettle.test/m/older", "holds"},
                            {"https://kettle.test/m/sitemap.xml", "holds"},
                            {"https://kettle.test/m/oldest/", "dead-link"},
                            {"https://kettle.test/m/1.2/gone/", "external"},
                            {"https://kettle.test/m/stable/gone/", "external"},
                            {"https://kettle.test/m/doxygen/a.html", "note site-host"},
                            {"https://kettle.test/shop/", "external"}});
}

TEST(OwnSite, MdBook) {
  expect_routes({{"book/book.toml", "[output.html]\ncname = 'kettle.test'\n"},
                 {"book/src/SUMMARY.md", "[Steps](descaling.md)\n"},
                 {"book/src/descaling.md", "## Rinse\n"}},
                "https://kettle.test", "/descaling.html");
}

TEST(OwnSite, Hugo) {
  expect_routes({{"site/hugo.toml", "baseURL = 'https://kettle.test/m/'\n"},
                 {"site/content/care/descaling.md", steps}},
                "https://kettle.test/m", "/care/descaling/");
}

TEST(OwnSite, Zola) {
  expect_routes({{"docs/config.toml", "base_url = 'https://kettle.test'\n"},
                 {"docs/content/descaling.md", steps}},
                "https://kettle.test", "/descaling/");
}

TEST(OwnSite, Jekyll) {
  expect_routes(
      {{"docs/_config.yml", ""}, {"docs/CNAME", "kettle.test\n"}, {"docs/descaling.md", steps}},
      "https://kettle.test", "/descaling.html");
}

TEST(OwnSite, Docusaurus) {
  expect_routes(
      {{"website/docusaurus.config.js",
        "export default {url: 'https://kettle.test', baseUrl: '/m/', presets: ['classic']};"},
       {"website/docs/descaling.md", steps}},
      "https://kettle.test/m", "/docs/descaling");
}

TEST(OwnSite, Starlight) {
  expect_routes(
      {{"docs/astro.config.mjs",
        "import starlight from '@astrojs/starlight';\nexport default {site: process.env.A "
        "|| 'https://kettle.test', integrations: [starlight({})]};"},
       {"docs/src/content/docs/descaling.md", steps}},
      "https://kettle.test", "/descaling/");
}

TEST(OwnSite, VitePressOnGitHubPages) {
  expect_routes({{"docs/.vitepress/config.js", "export default {base: '/kettle/'};"},
                 {"docs/descaling.md", steps}},
                "https://acme.github.io/kettle", "/descaling.html",
                "doclint --repository https://github.com/acme/kettle");
}

TEST(OwnSite, Sphinx) {
  const Project project{{"docs/conf.py",
                         "html_baseurl = os.environ.get('A', 'https://kettle.test/')\n"
                         "rediraffe_redirects = {'old.rst': 'descaling.rst'}\n"},
                        {"docs/index.rst", ""},
                        {"docs/descaling.rst", rst_steps}};
  expect_routes(project, "https://kettle.test", "/descaling.html");
  expect_verdicts(project, {{"https://kettle.test", "holds"},
                            {"https://kettle.test/genindex.html", "holds"},
                            {"https://kettle.test/old.html", "holds"},
                            {"https://kettle.test/descaling/", "unknown-route"},
                            {"https://kettle.test/descaling/#boil", "dead-anchor"}});
  project.write("docs/conf.py", "html_baseurl = 'https://kettle.test/'\n"
                                "rediraffe_redirects = 'moved.txt'\n");
  project.write("docs/moved.txt", "older.rst descaling.rst\n");
  expect_verdicts(project, {{"https://kettle.test/older.html", "holds"}});
}

TEST(OwnSite, TheHeadingOfANotebookIsNoDeadAnchor) {
  const Project project{
      {"docs/conf.py", "html_baseurl = 'https://kettle.test/'\nextensions = ['myst_nb']\n"
                       "source_suffix = ['.rst', '.ipynb']\n"},
      {"docs/a.ipynb", R"({"cells": [{"cell_type": "markdown", "source": ["# Rinse"]}]})"}};
  expect_findings(project, "README.md", "[a](https://kettle.test/a.html#rinse)\n");
}

TEST(OwnSite, ReadTheDocsMayRedirectAPageButNoAnchor) {
  const Project project{
      {"docs/conf.py", "html_baseurl = 'https://kettle.readthedocs.io/en/stable/'\n"},
      {"docs/index.rst", ""},
      {"docs/descaling.rst", rst_steps}};
  const std::string host = "https://kettle.readthedocs.io";
  expect_verdicts(project, {{host + "/en/latest/descaling.html#rinse", "holds"},
                            {host + "/en/latest/descaling.html#boil", "dead-anchor"},
                            {host + "/en/latest/retired.html", "note site-host"},
                            {host + "/en/stable/retired.html", "external"},
                            {host + "/en/1.0/retired.html", "external"},
                            {host + "/fr/latest/retired.html", "external"}});
}

TEST(OwnSite, MikesLatestMayBeARelease) {
  const Project project{
      {"mkdocs.yml", "site_url: https://kettle.test/\nextra: {version: {provider: mike}}\n"},
      {"docs/descaling.md", steps}};
  expect_routes(project, "https://kettle.test/dev", "/descaling/");
  expect_verdicts(project, {{"https://kettle.test/latest/retired/", "note other-branch"},
                            {"https://kettle.test/2.0/retired/", "external"}});
}

TEST(OwnSite, ASampleOrABorrowedAddressIsNotTheProjects) {
  const Project project{{"hugo.toml", "baseURL = 'https://example.org/'\n"},
                        {"content/a.md", ""},
                        {"docs/mkdocs.yml", "site_url: https://painter.github.io/theme/\n"},
                        {"examples/mkdocs.yml", "site_url: https://shop.test/\n"}};
  expect_verdicts(project,
                  {{"https://example.org/gone/", "external"},
                   {"https://painter.github.io/theme/gone/", "external"},
                   {"https://shop.test/gone/", "external"}},
                  "doclint --repository https://github.com/acme/kettle");
}

TEST(OwnSite, TheOptionsGoThroughTheSameRoutes) {
  const Project project{{"mkdocs.yml", "site_url: https://old.test/\n"},
                        {"docs/descaling.md", steps}};
  for (const std::string option :
       {"--site-url https://kettle.test/", "--map-url https://kettle.test/=docs",
        "--map-url https://kettle.test=."}) {
    expect_routes(project, "https://kettle.test", "/descaling/", "doclint " + option);
  }
  expect_verdicts(project, {{"https://old.test/gone/", "external"}}, "doclint --site-url none");
  EXPECT_THAT(project.run({"-v"}).err,
              ::testing::HasSubstr("own site: https://old.test (from mkdocs.yml)"));
  EXPECT_EQ(project.run({"--site-url", "kettle.test"}).exit_code, 2);
}

TEST(OwnSite, ACnameNamesAPlainSiteButNoApplication) {
  const Project project{{"CNAME", "kettle.test\n"},
                        {"a.html", ""},
                        {"index.html", "<a href='https://kettle.test/a'></a>\n"
                                       "<a href='https://kettle.test/b'></a>\n"}};
  EXPECT_EQ(project.findings(), Lines{"index.html:2:10 dead-link https://kettle.test/b"});
  project.write("package.json", "{}");
  EXPECT_EQ(project.findings(), Lines{});
}

TEST(OwnSite, TheBuiltSiteDecidesWhereItIsChecked) {
  const Project project{{"mkdocs.yml", "site_url: https://kettle.test/\n"},
                        {"docs/unbuilt.md", ""},
                        {"site/made/index.html", "<p id=a>"},
                        {"site/index.html", "<a href='https://kettle.test/made/#a'></a>\n"
                                            "<a href='https://kettle.test/made/#b'></a>\n"
                                            "<a href='https://kettle.test/unbuilt/'></a>\n"
                                            "<a href='https://kettle.test/1.0/'></a>\n"}};
  EXPECT_EQ(project.findings({"site"}),
            (Lines{"site/index.html:2:10 dead-anchor https://kettle.test/made/#b",
                   "site/index.html:3:10 dead-link https://kettle.test/unbuilt/"}));
}

} // namespace
} // namespace doclint::testing
