#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr std::string_view manifest = "[package]\nname = \"a\"\nversion = \"0.1.0\"\n";
constexpr std::string_view secret = "[default] a[0] hunter2 https://example.org/hunter2\n";

TEST(Boundary, AnIncludedFileIsQuotedAndFixedOnlyInsideTheCheckout) {
  for (const std::string file : {"../keys.ini", ".git/keys.ini", "ignored.ini", "linked.ini"}) {
    const Project project{{"keys.ini", secret},
                          {"clone/ignored.ini", secret},
                          {"clone/inside.ini", "b[1]\n"},
                          {"clone/.gitignore", "ignored.ini\n"},
                          {"clone/Cargo.toml", manifest}};
    project.write("clone/src/lib.rs", "#![doc = concat!(\"[\", include_str!(\"../" + file +
                                          "\"), \"]\")]\n"
                                          "#[doc = include_str!(\"../inside.ini\")]\n"
                                          "pub fn f() {}\n");
    project.write("clone/index.rst", "T\n=\n\n.. include:: " + file + "\n");
    project.shell("cd clone && git init && ln -s ../keys.ini linked.ini && cp ../keys.ini .git");
    const Output checked = project.shell("cd clone && doclint --strict");
    EXPECT_THAT(checked.out + checked.err, Not(HasSubstr("hunter2"))) << file;
    EXPECT_THAT(checked.out, HasSubstr("Skipped ")) << file;
    project.shell("cd clone && doclint --strict --fix");
    EXPECT_EQ(project.read("clone/" + file), secret) << file;
    EXPECT_EQ(project.read("clone/inside.ini"), "b\\[1\\]\n");
  }
}

TEST(Boundary, AFileOutsideIsStillALinksTargetAndCanBeNamed) {
  const Project project{{"other/a.md", "# Top\n[x](gone.md)\n"},
                        {"clone/b.md", "[x](../other/a.md#top) [y](../other/a.md#nope)\n"}};
  project.shell("git init clone");
  EXPECT_EQ(project.shell("cd clone && doclint -q --format concise | cut -d: -f1,3").out,
            "b.md:28\n");
  EXPECT_THAT(project.shell("cd clone && doclint ../other").out, HasSubstr("gone.md"));
}

TEST(Boundary, AFoundConfigurationAddsNoPath) {
  const Project project{{"other/a.md", "[hunter2](gone.md)\n"},
                        {"clone/doclint.toml", "paths = [\"../other\"]\n"}};
  const Output output = project.shell("cd clone && git init -q && doclint");
  EXPECT_EQ(output.exit_code, 2);
  EXPECT_THAT(output.err, HasSubstr("outside the checkout"));
}

TEST(Boundary, NamingAStrangersSymlinkVouchesForNothing) {
  const Project project{{"other/a.md", "[hunter2](gone.md)\n"}, {"clone/b.md", ""}};
  project.shell("cd clone && git init && ln -s ../other/a.md a.md && ln -s ../other theirs && "
                "git add . && ln -s ../other mine");
  const Output file = project.shell("cd clone && doclint a.md");
  EXPECT_THAT(file.out, HasSubstr("Skipped a.md: it lies outside the checkout"));
  EXPECT_THAT(file.out, Not(HasSubstr("No problems")));
  EXPECT_EQ(project.shell("cd clone && doclint theirs").exit_code, 2);
  EXPECT_THAT(project.shell("cd clone && doclint mine").out, HasSubstr("gone.md"));
}

TEST(Boundary, IgnoredFilesAreCheckedOnlyWhenNamed) {
  const Project project{{".gitignore", "vendor/\nout/*\n"},
                        {"vendor/x/a.md", "[x](gone.md)\n"},
                        {"out/a.md", "[x](gone.md)\n"},
                        {"cache/.gitignore", "*\n"},
                        {"cache/a.md", "[x](gone.md)\n"}};
  project.shell("git init");
  const Output output = project.run();
  EXPECT_EQ(output.exit_code, 2);
  EXPECT_THAT(output.err, HasSubstr("that git does not ignore"));
  for (const std::string path : {"vendor", "vendor/x", "vendor/x/a.md", "out", "cache"}) {
    EXPECT_EQ(project.findings({path}).size(), 1U) << path;
  }
}

TEST(Symlinks, ADocumentIsCheckedWhereItStandsAndReportedOnce) {
  const Project project{{"README.md", "[a](LICENSE) [b](#nope)\n"},
                        {"LICENSE", ""},
                        {"mkdocs.yml", "site_name: a\n"},
                        {"docs/a.md", ""}};
  project.shell("ln -s ../README.md docs/index.md");
  EXPECT_THAT(project.findings(), ElementsAre("README.md:1:18 dead-anchor #nope",
                                              "docs/index.md:1:5 dead-link LICENSE"));
}

TEST(Symlinks, AFolderIsEnteredOnceAndLoopsEnd) {
  const Project project{{"pages/a.html", "<a href=\"../style.css\">x</a>\n"},
                        {"style.css", ""},
                        {"site/index.html", ""}};
  project.shell("ln -s ../pages site/one && ln -s ../pages site/two && ln -s .. site/up && "
                "ln -s ../site pages/back && ln -s gone.md site/broken.md");
  EXPECT_THAT(project.findings({"site"}),
              ElementsAre("site/one/a.html:1:10 dead-link ../style.css"));
  EXPECT_THAT(project.run({"site"}).out, HasSubstr("Skipped site/broken.md"));
}

TEST(Inputs, ANamedFileThatIsNotCheckedIsNamedInTheSummary) {
  const Project project{{"guide.adoc", ""}, {"pom.xml", "<project/>"}, {"a.md", ""}};
  for (const std::string file : {"guide.adoc", "pom.xml", "/dev/stdin"}) {
    const Output output = project.shell("echo | doclint a.md " + file);
    EXPECT_EQ(output.exit_code, 0);
    EXPECT_THAT(output.out, HasSubstr("Skipped " + file));
    EXPECT_THAT(output.out, Not(HasSubstr("No problems")));
  }
  EXPECT_THAT(project.run().out, HasSubstr("No problems"));
}

TEST(Inputs, ASourceWithNulBytesIsUnreadable) {
  const Project project{{"a.md", std::string_view("[\0x\0]\0", 6)}};
  const std::vector<Reported> report = project.report();
  ASSERT_EQ(report.size(), 1U);
  EXPECT_EQ(report[0].rule, "unreadable-file");
  EXPECT_THAT(report[0].message, HasSubstr("NUL"));
}

TEST(Inputs, AnEarlierReportIsNoInput) {
  const Project project{{"a.md", "[x](gone.md)\n"}};
  const Lines flags{"--strict", "--report", "markdown=out.md", "--report", "html=out.html"};
  const std::string first = project.run(flags).out;
  EXPECT_EQ(project.run(flags).out, first);
}

TEST(Inputs, NamingAPartOfASiteTooChangesNothing) {
  const Project project{{"site/index.html", "<a href=\"/guide/\">x</a>\n"},
                        {"site/top.css", ""},
                        {"site/guide/index.html", "<link href=\"/top.css\">\n"}};
  EXPECT_THAT(project.findings({"site", "site/guide"}), IsEmpty());
  EXPECT_THAT(project.findings({"site/guide", "site/index.html", "site/top.css"}), IsEmpty());
  // A folder that only holds a site is not the site.
  EXPECT_THAT(project.findings({".", "site"}), IsEmpty());
}

/// Compares the files that get a finding with those that git lists.
void expect_as_git(const Project& project, const std::string& environment = "") {
  const std::string listed =
      project.shell(environment + " git ls-files -co --exclude-standard '*.md' | sort").out;
  EXPECT_THAT(listed, Not(IsEmpty()));
  EXPECT_EQ(project.shell(environment + " doclint -q --format concise | cut -d: -f1 | sort").out,
            listed);
}

TEST(GitIgnores, TrackedFilesCountInEveryKindOfIndex) {
  for (const std::string kind :
       {"git init", "git init --object-format=sha256", "git init && git config index.version 4",
        "git init && git config core.splitIndex true"}) {
    const Project project{{".gitignore", "kept/\n*.gen.md\n"}};
    for (const char* name :
         {"a.md", "b.gen.md", "c.gen.md", "d.gen.md", "kept/a.md", "kept/b.md"}) {
      project.write(name, "[x](gone.md)\n");
    }
    ASSERT_EQ(project
                  .shell(kind + " && git config splitIndex.maxPercentChange 100 && "
                                "git add -f b.gen.md d.gen.md kept/a.md && "
                                "git update-index --refresh && git add -N a.md && "
                                "git rm -q --cached d.gen.md")
                  .exit_code,
              0);
    expect_as_git(project);
  }
}

TEST(GitIgnores, ADamagedIndexTracksNothing) {
  const Project project{
      {".gitignore", "b.md\n"}, {"a.md", "[x](gone.md)\n"}, {"b.md", "[x](gone.md)\n"}};
  project.shell("git init && git add -f b.md && truncate -s 80 .git/index");
  EXPECT_THAT(project.findings(), ElementsAre("a.md:1:5 dead-link gone.md"));
}

TEST(GitIgnores, TheUsersOwnRulesCount) {
  const Project project{{"home/.gitconfig", "[include]\n\tpath = more # settings\n"},
                        {"home/more", "[Core]\n\texcludesFile = \"~/my rules\"\n"},
                        {"home/my rules", "b.md\nc.md\nd.md\n"},
                        {".gitignore", "!c.md\n"}};
  for (const char* name : {"a.md", "b.md", "c.md", "d.md", "e.md"}) {
    project.write(name, "[x](gone.md)\n");
  }
  project.shell("git init && printf '!d.md\\ne.md\\n' >.git/info/exclude");
  expect_as_git(project, "HOME=" + project.path("home"));
}

TEST(GitIgnores, ALinkedWorkTreeHasItsOwnIndex) {
  const Project project{{"main/.gitignore", "a.md\n"}, {"main/a.md", "[x](gone.md)\n"}};
  project.shell("cd main && git init && git add -f . && "
                "git -c user.name=a -c user.email=a@example.org commit -m a && "
                "git worktree add ../linked && echo b.md >.git/info/exclude && "
                "cp a.md ../linked/b.md");
  EXPECT_EQ(project.shell("cd linked && doclint -q --format concise | cut -d: -f1").out, "a.md\n");
}

} // namespace
} // namespace doclint::testing
