#include "verdicts.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class OwnRepository : public ::testing::Test {
protected:
  void git(const std::string& arguments) const {
    const Output output = project.shell("git -c user.name=a -c user.email=a@b.c " + arguments);
    ASSERT_EQ(output.exit_code, 0) << output.err;
  }
  /// As `git clone` leaves it.
  void clone(const std::string& url, const std::string& branch = "main") const {
    git("init -q -b " + branch);
    git("add -A");
    git("commit -q -m first");
    git("remote add origin " + url);
    git("update-ref refs/remotes/origin/" + branch + " HEAD");
    git("symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/" + branch);
  }

  const std::string home = "https://github.com/acme/kettle";
  const std::string gone = home + "/blob/main/gone.md";
  const Project project{{"README.md", "# Kettle\n## Tea -- green\n"},
                        {".gitignore", "*.log\n"},
                        {"docs/descaling.md", "# Vinegar\n"},
                        {"src/boil.c", ""}};
};

TEST_F(OwnRepository, EachViewOfTheDefaultBranchIsTheWorkTree) {
  clone("git@github.com:acme/kettle.git");
  for (const std::string& top :
       Lines{home + "/blob/main", home + "/tree/HEAD", home + "/raw/refs/heads/main",
             "http://www.GitHub.com/Acme/Kettle/blob/main",
             "https://raw.githubusercontent.com/acme/kettle/main",
             "https://colab.research.google.com/github/acme/kettle/blob/main",
             "https://nbviewer.org/github/acme/kettle/blob/main"}) {
    expect_verdicts(project, {{top + "/src/boil.c", "holds"},
                              {top + "/src/Boil.c", "dead-link -> " + top + "/src/boil.c"}});
  }
}

TEST_F(OwnRepository, OtherRefsPagesAndRepositoriesStayExternal) {
  clone(home, "trunk");
  expect_verdicts(project, {{home + "/blob/trunk/gone.md", "dead-link"},
                            {home + "/blob/Trunk/gone.md", "external"},
                            {gone, "external"},
                            {home + "/blob/v1.0/gone.md", "external"},
                            {home + "/blob/trunk-old/gone.md", "external"},
                            {home + "/issues/1", "external"},
                            {home + "-rs/blob/trunk/gone.md", "external"},
                            {home + "/blob/trunk/docs/{name}.md", "placeholder"}});
}

TEST_F(OwnRepository, FragmentsAreThoseOfTheForge) {
  clone(home);
  const std::string page = home + "/blob/main/docs/descaling.md";
  expect_verdicts(project, {{page + "#Vinegar", "holds"},
                            {page + "#vinegra", "dead-anchor -> " + page + "#vinegar"},
                            {page + "?plain=1#L1", "holds"},
                            {home + "/blob/main/src/boil.c#L1-L2", "holds"},
                            {home + "#tea----green", "holds"},
                            {home + "#tea-black", "dead-anchor"},
                            {home + "/tree/main#coffee", "dead-anchor"},
                            {home + "?tab=MIT-1-ov-file#terms", "holds"}});
}

TEST_F(OwnRepository, GitLabAndCodebergHaveRoutesAndIdsOfTheirOwn) {
  clone("ssh://git@gitlab.com:22/acme/home/kettle.git");
  git("remote add upstream https://codeberg.org/acme/kettle");
  for (const std::string top : {"https://gitlab.com/acme/home/kettle/-/blob/main",
                                "https://codeberg.org/acme/kettle/src/branch/main"}) {
    expect_verdicts(project, {{top + "/docs", "holds"},
                              {top + "/gone.md", "dead-link"},
                              {top + "/README.md#tea-green", "generated-id"},
                              {top + "/README.md#coffee", "dead-anchor"}});
  }
}

TEST_F(OwnRepository, OnlyWhatGitWouldPushHolds) {
  ASSERT_EQ(project.shell("ln -s docs manual").exit_code, 0);
  clone(home);
  project.write("new.md", "");
  project.write("build.log", "");
  expect_verdicts(project, {{home + "/blob/main/new.md", "holds"},
                            {home + "/blob/main/build.log", "dead-link"},
                            {home + "/blob/main/manual/descaling.md", "forge-route"}});
}

TEST_F(OwnRepository, AReleaseMayLackWhatTheDefaultBranchHas) {
  clone(home);
  for (const std::string branch : {"release/2.1", "3.x", "stable", "kettle-1.4"}) {
    git("checkout -q -b " + branch);
    expect_verdicts(project, {{gone, "note other-branch"}});
  }
  for (const std::string branch : {"fix-12", "bump-1.2", "release-notes"}) {
    git("checkout -q -b " + branch);
    expect_verdicts(project, {{gone, "dead-link"}});
  }
  git("commit -q --allow-empty -m second");
  git("checkout -q --detach");
  expect_verdicts(project, {{gone, "dead-link"}});
  git("tag v1");
  expect_verdicts(project, {{gone, "note other-branch"}});
}

TEST_F(OwnRepository, ASparseCheckoutLacksFilesButNoAnchors) {
  clone(home);
  git("sparse-checkout set src");
  expect_verdicts(project, {{home + "/blob/main/docs/descaling.md", "note other-branch"},
                            {home + "#coffee", "dead-anchor"}});
}

TEST_F(OwnRepository, CiTellsWhatAShallowCheckoutDoesNot) {
  project.write(".git/HEAD", "0123456789012345678901234567890123456789\n");
  project.write("event.json", R"({"repository": {"default_branch": "next"}})");
  const std::string ci = "env -i PATH=$PATH GITHUB_REPOSITORY=acme/kettle "
                         "GITHUB_EVENT_PATH=$PWD/event.json ";
  const std::string next = home + "/blob/next/gone.md";
  expect_verdicts(project, {{next, "dead-link"}, {gone, "external"}},
                  ci + "GITHUB_WORKSPACE=$PWD GITHUB_BASE_REF=next doclint");
  expect_verdicts(project, {{next, "note other-branch"}}, ci + "GITHUB_BASE_REF=2.x doclint");
  expect_verdicts(project, {{next, "external"}}, ci + "GITHUB_WORKSPACE=$PWD/src doclint");
  expect_verdicts(project, {{"https://git.example.org/a/b/-/blob/next/gone.md", "dead-link"}},
                  "env -i PATH=$PATH CI_PROJECT_URL=https://git.example.org/a/b "
                  "CI_DEFAULT_BRANCH=next doclint");
}

TEST_F(OwnRepository, AManifestNamesTheParentOfAForkButNoTemplate) {
  clone("https://github.com/me/kettle");
  project.write("vendor/lid/Cargo.toml", "[package]\nrepository = '" + home + "'\n");
  project.write("package.json", R"({"name": "kettle", "repository": "acme/starter"})");
  expect_verdicts(project, {{gone, "external"},
                            {"https://github.com/acme/starter/blob/main/gone.md", "external"}});
  project.write("pyproject.toml", "[project.urls]\n'Source Code' = '" + home + "'\n");
  expect_verdicts(project, {{gone, "dead-link"}});
}

TEST_F(OwnRepository, WithoutGitAManifestCountsUnlessItIsOfAPublishedPackage) {
  for (const auto& [name, text] :
       Verdicts{{"Cargo.toml", "[package]\nname = 'kettle'\nrepository = '" + home + "'\n"},
                {"package.json", R"({"name": "kettle", "repository": "acme/kettle"})"},
                {"setup.py", "setup(name='kettle', url='" + home + "')\n"},
                {"setup.cfg", "[metadata]\nname = kettle\nurl = " + home + "\n"},
                {"CITATION.cff", "title: Kettle\nrepository-code: '" + home + "'\n"}}) {
    const Project archive{{name, text}};
    expect_verdicts(archive, {{gone, "dead-link"}});
    archive.write("PKG-INFO", "");
    expect_verdicts(archive, {{gone, "external"}});
  }
  project.write("Cargo.toml", "[package]\nname = 'toaster'\nrepository = '" + home + "'\n");
  expect_verdicts(project, {{gone, "external"}});
}

TEST_F(OwnRepository, TheOptionTakesThePlaceOfWhatWasLearnt) {
  clone("https://me:secret@github.com/acme/kettle.git");
  const std::string told = project.run({"--verbose"}).err;
  EXPECT_THAT(told, HasSubstr(home + " (from the remote origin); default branch: main"));
  EXPECT_THAT(told, Not(HasSubstr("secret")));
  expect_verdicts(project, {{gone, "external"}}, "doclint --repository none");
  expect_verdicts(project,
                  {{gone, "external"}, {"https://github.com/a/b/blob/main/gone.md", "dead-link"}},
                  "doclint --repository https://github.com/a/b");
  EXPECT_EQ(project.run({"--repository", "acme/kettle"}).exit_code, 2);
}

TEST_F(OwnRepository, EveryFormatIsJudgedAndSoIsABareUrl) {
  clone(home);
  const std::string there = home + "/blob/main/README.md";
  for (const std::string& url : {there, gone}) {
    project.write("a.h", "/// @see " + url + "\nint a;\n");
    project.write("a.html", "<a href=\"" + url + "\">a</a>\n");
    project.write("a.md", "See " + url + ".\n");
    project.write("a.rs", "/// See <" + url + ">.\npub fn a() {}\n");
    project.write("a.rst", "`a <" + url + ">`_\n");
    const Lines dead{"a.h:1:10 dead-link " + gone, "a.html:1:10 dead-link " + gone,
                     "a.md:1:5 dead-link " + gone, "a.rs:1:10 dead-link " + gone,
                     "a.rst:1:5 dead-link " + gone};
    EXPECT_EQ(project.findings(), url == gone ? dead : Lines{});
  }
}

TEST_F(OwnRepository, ABaselineTakesTheFindingsInAndLetsThemGo) {
  clone(home);
  project.write("a.md", "[a](" + gone + ")\n");
  const Lines update{"--baseline", "known.json", "--update-baseline"};
  project.run(update);
  EXPECT_EQ(project.run({"--baseline", "known.json"}).exit_code, 0);
  project.write("gone.md", "");
  project.run(update);
  EXPECT_THAT(project.read("known.json"), Not(HasSubstr("gone.md")));
}

} // namespace
} // namespace doclint::testing
