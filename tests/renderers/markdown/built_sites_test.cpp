#include "support/project.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <sstream>

// Each link of a fixture site stands on a line with the label `sound-N` or `broken-N`, in the
// source and so in the built page. Checked with MkDocs 1.4.2, Hugo 0.111.3 and Jekyll 4.3.1, and
// with the generators that scripts/check-sites installs.
namespace doclint::testing {
namespace {

using Labels = std::set<std::string>;

std::string label_on_line(const std::string& line) {
  const std::size_t begin = std::min(line.find("sound-"), line.find("broken-"));
  return begin == std::string::npos ? ""
                                    : line.substr(begin, line.find_first_of(" ',<", begin) - begin);
}

Labels labels_of_findings(const Project& project, const Lines& arguments) {
  Labels labels;
  for (const Reported& finding : project.report(arguments)) {
    std::istringstream text(project.read(finding.path));
    std::string line;
    for (int number = 0; number < finding.line; ++number) {
      std::getline(text, line);
    }
    if (const std::string label = label_on_line(line); !label.empty()) {
      labels.insert(finding.level == "error" ? label : label + " (" + finding.level + ")");
    }
  }
  return labels;
}

/// Returns the labels of the links that are dead by the sources, having held them to the fixture.
Labels check_sources_of(const Project& project, const std::string& generator) {
  project.copy_fixture("sites/" + generator);
  Labels broken;
  std::istringstream lines(project.shell("grep -rh broken- .").out);
  for (std::string line; std::getline(lines, line);) {
    broken.insert(label_on_line(line));
  }
  EXPECT_FALSE(broken.empty());
  EXPECT_EQ(labels_of_findings(project, {}), broken);
  return broken;
}

void expect_same_verdict_when_built(const std::string& generator, const std::string& build) {
  const Project project;
  const Labels broken = check_sources_of(project, generator);
  const Output output = project.shell(build);
  ASSERT_EQ(output.exit_code, 0) << output.err;
  EXPECT_EQ(labels_of_findings(project, {"--root", "built", "built"}), broken);

  // By the sources, a full URL reaches each page that was built, and no other.
  project.write(
      "URLS.md",
      "[a](https://own.test/never-built.html)\n" +
          project
              .shell(
                  "cd built && find . -name '*.html' | sed 's|^.|[a](<https://own.test|; s|$|>)|'")
              .out);
  EXPECT_EQ(project.findings({"--site-url", "https://own.test", "URLS.md"}),
            Lines{"URLS.md:1:5 dead-link https://own.test/never-built.html"});
}

TEST(BuiltSites, MkDocs) { expect_same_verdict_when_built("mkdocs", "mkdocs build -q -d built"); }
TEST(BuiltSites, Hugo) { expect_same_verdict_when_built("hugo", "hugo --quiet -d built"); }
TEST(BuiltSites, Jekyll) {
  expect_same_verdict_when_built("jekyll", "JEKYLL_NO_BUNDLER_REQUIRE=1 jekyll build -q -d built");
}

/// Debian lacks these generators, so only their sources are checked unless scripts/check-sites
/// has put them on the PATH.
void expect_same_verdict_if_installed(const std::string& generator, const std::string& build) {
  if (std::getenv("DOCLINT_SITE_GENERATORS") == nullptr) { // NOLINT(concurrency-mt-unsafe)
    check_sources_of(Project(), generator);
    return;
  }
  // Their pages are one long line, so each link gets a line with its label.
  expect_same_verdict_when_built(generator,
                                 build + " && find built -name '*.html' -exec "
                                         R"(sed -i -E 's,<li,\n&,g; s,</(a|li)>,&\n,g' {} +)");
}

TEST(InstalledSites, Docusaurus) {
  expect_same_verdict_if_installed("docusaurus", "docusaurus build --no-minify --out-dir built");
}
TEST(InstalledSites, MdBook) {
  expect_same_verdict_if_installed("mdbook", "mdbook build -d built");
}
TEST(InstalledSites, Starlight) {
  expect_same_verdict_if_installed("starlight", "astro build --outDir built");
}
TEST(InstalledSites, VitePress) {
  expect_same_verdict_if_installed("vitepress", "vitepress build --outDir built");
}

TEST(BuiltSites, EachSuggestionGivesALinkThatHolds) {
  for (const std::string generator :
       {"docusaurus", "hugo", "jekyll", "mdbook", "mkdocs", "starlight", "vitepress"}) {
    const Project project;
    project.copy_fixture("sites/" + generator);
    std::set<std::pair<std::string, int>> mended;
    for (const Reported& finding : project.report()) {
      if (finding.suggestion.empty()) {
        continue;
      }
      std::string text = project.read(finding.path);
      std::size_t at = 0;
      for (int line = 1; line < finding.line; ++line) {
        at = text.find('\n', at) + 1;
      }
      text.replace(text.find(finding.target, at), finding.target.size(), finding.suggestion);
      project.write(finding.path, text);
      mended.emplace(finding.path, finding.line);
    }
    EXPECT_FALSE(mended.empty()) << generator;
    for (const Reported& finding : project.report({"--show-unjudged"})) {
      EXPECT_FALSE(mended.contains({finding.path, finding.line})) << finding.message;
    }
  }
}

} // namespace
} // namespace doclint::testing
