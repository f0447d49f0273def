#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Every file's name, kind and content.
std::string snapshot_of(const Project& project) {
  return project.shell("find . -printf '%p %y %l\\n' -type f -exec cksum {} + | sort").out;
}

void expect_refused(const Project& project, const std::string& command, const std::string& why) {
  const std::string before = snapshot_of(project);
  const Output output = project.shell(command);
  EXPECT_EQ(output.exit_code, 2) << command;
  EXPECT_THAT(output.err, HasSubstr(why)) << command;
  EXPECT_EQ(snapshot_of(project), before) << command;
}

TEST(Destinations, AReportReplacesNothingThatTheRunNeeds) {
  const Project project{{"a.md", "[a](gone.md)\n"},
                        {"old/b.md", "# B\n"},
                        {"Cargo.toml", "[package]\nname = 'a'\n"},
                        {"src/lib.rs", "#![doc = include_str!(\"intro.txt\")]\n"
                                       "/// https://example.org\npub fn f() {}\n"},
                        {"src/intro.txt", "Hello.\n"},
                        {"doclint.toml", "baseline = 'known.json'\nexclude = ['old/']\n"},
                        {"known.json", R"({"version": 1, "findings": []})"}};
  project.shell("ln -s a.md soft.txt && ln a.md hard.txt && ln -s . here");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"-o a.md", "it is a document"},
      {"--report json=src/../a.md", "it is a document"},
      {"-o old/b.md", "it is a document"},
      {"-o soft.txt", "it is a document"},
      {"-o hard.txt", "this run reads it"},
      {"-o Cargo.toml", "this run reads it"},
      {"-o src/intro.txt", "this run reads it"},
      {"-o here/known.json", "it is the baseline"},
      {"-o new.json --baseline new.json", "it is the baseline"},
      {"-o doclint.toml", "part of the configuration"},
      {"-o out.txt --report json=here/out.txt", "would both go there"},
  };
  for (const auto& [flags, why] : cases) {
    expect_refused(project, "doclint --fix --update-baseline " + flags, why);
  }
  expect_refused(project, "doclint --no-baseline -o known.json", "it is the baseline");
  EXPECT_EQ(project.shell("doclint --report json=both.txt >both.txt").exit_code, 2);
}

TEST(Destinations, AReportReplacesAnEarlierOneOrAFileOfNoUseToTheRun) {
  for (const char* page : {"[a](gone.md)\n", "Fine.\n"}) {
    const Project project{{"a.md", page}, {"out.md", ""}, {"stale.txt", "old\n"}};
    for (const char* format : {"text", "concise", "json", "github", "markdown", "sarif", "gitlab",
                               "junit", "html", "text", "text"}) {
      const Output output = project.run({"--format", format, "--color=always", "-o", "out.md"});
      EXPECT_LT(output.exit_code, 2) << format << output.err;
    }
    EXPECT_EQ(project.run({"-o", "stale.txt", "--report", "text=stale.txt"}).err, "");
    EXPECT_THAT(project.read("stale.txt"), Not(HasSubstr("old\n")));
  }
}

TEST(Destinations, ADocumentAboutDoclintIsNoReport) {
  const Project project{{"a.md", "## doclint\n\nNo problems in sight.\n"},
                        {"a.html", "<!doctype html>\n<title>doclint report</title>\n"}};
  expect_refused(project, "doclint --report markdown=a.md", "it is a document");
  expect_refused(project, "doclint --report html=a.html", "it is a document");
}

struct StrangersCheckout : ::testing::Test {
  Project project{{"notes.txt", "mine\n"}, {"__init__.py", ""}, {"clone/a.md", "# A\n"}};

  void SetUp() override {
    project.shell("git init -q clone && cd clone && ln -s ../notes.txt link.txt && ln -s .. up && "
                  "ln -s ../new.txt dangling.txt && ln -s ../new nowhere && ln -s .git hidden");
  }
};

TEST_F(StrangersCheckout, ItsSettingsHarmNothingOutsideItOrUnderGit) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"../notes.txt", "outside the checkout"},
      {"link.txt", "outside the checkout"},
      {"up/notes.txt", "outside the checkout"},
      {"../__init__.py", "not named like a report"},
      {"../.bash_aliases", "not named like a report"},
      {"../.config/new.json", "not named like a report"},
      {"dangling.txt", "leads nowhere"},
      {"nowhere/new.txt", "leads nowhere"},
      {".git/HEAD", "under .git"},
      {".git/new.txt", "under .git"},
      {"hidden/hooks/pre-commit", "under .git"},
  };
  for (const auto& [path, why] : cases) {
    for (const std::string key : {"output = '", "report = 'json="}) {
      project.write("clone/doclint.toml", key + path + "'\n");
      expect_refused(project, "cd clone && doclint", why);
    }
    project.write("clone/doclint.toml", "update-baseline = true\nbaseline = '" + path + "'\n");
    expect_refused(project, "cd clone && doclint", "doclint: ");
  }
}

TEST_F(StrangersCheckout, ItsSymlinksLeadNoFlagOutside) {
  expect_refused(project, "cd clone && doclint -o link.txt", "outside the checkout");
  expect_refused(project, "doclint clone -o clone/hidden/HEAD", "under .git");
  EXPECT_EQ(project.shell("cd clone && doclint -o ../notes.txt --report json=.git/last").err, "");
}

TEST_F(StrangersCheckout, ItsSymlinksLeadNoUrlCacheAstray) {
  // The checkout has no URL, so no server is asked.
  project.shell("mkdir clone/cache && ln -s ../../notes.txt clone/cache/urls.tsv");
  expect_refused(project, "cd clone && doclint --online --cache-dir cache", "no URL cache");
  expect_refused(project, "cd clone && doclint --online --cache-dir hidden", "under .git");
  EXPECT_EQ(project.shell("cd clone && doclint --online --cache-dir up").exit_code, 0);
}

TEST_F(StrangersCheckout, ItMayKeepReportsAndABaselineOutside) {
  project.write("clone/doclint.toml", "output = '../out/links.txt'\nreport = 'json=/dev/stdout'\n"
                                      "baseline = '../out/known.json'\nupdate-baseline = true\n");
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(project.shell("cd clone && doclint").exit_code, 0);
  }
  EXPECT_THAT(project.read("out/links.txt"), HasSubstr("No problems"));
}

TEST_F(StrangersCheckout, ANamedConfigurationIsTrusted) {
  project.write("clone/doclint.toml", "output = '../notes.txt'\n");
  EXPECT_EQ(project.shell("cd clone && doclint --config doclint.toml").exit_code, 0);
  EXPECT_THAT(project.read("notes.txt"), HasSubstr("No problems"));
}

TEST_F(StrangersCheckout, AConfigurationThatLeadsOutIsUsedButNotQuoted) {
  project.shell("ln -s ../shared.toml clone/doclint.toml");
  project.write("shared.toml", "hunter2 = 1\n");
  for (const std::string flags : {"", "--config doclint.toml"}) {
    const Output output = project.shell("cd clone && doclint " + flags);
    EXPECT_EQ(output.exit_code, 2);
    EXPECT_THAT(output.err, Not(HasSubstr("hunter2")));
  }
  EXPECT_THAT(project.shell("cd clone && doclint --config ../shared.toml").err,
              HasSubstr("hunter2"));
  project.write("shared.toml", "format = 'junit'\n");
  EXPECT_THAT(project.shell("cd clone && doclint").out, HasSubstr("<testsuite"));
}

} // namespace
} // namespace doclint::testing
