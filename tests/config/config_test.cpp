#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

TEST(Config, IsFoundUpwardsAndItsPathsAreRelativeToIt) {
  const Project project{{"doclint.toml", "paths = ['docs']\nexclude = ['/docs/old']\n"},
                        {"docs/a.md", "[a](gone.md)\n"},
                        {"docs/old/b.md", "[a](gone.md)\n"},
                        {"src/c.md", "[a](gone.md)\n"}};
  EXPECT_EQ(project.shell("cd src && doclint -q --format concise").out,
            "../docs/a.md:1:5: error[dead-link]: gone.md does not exist\n");
  EXPECT_EQ(project.findings({"src"}), Lines{"src/c.md:1:5 dead-link gone.md"});
  EXPECT_EQ(project.findings({"--no-config"}).size(), 3U);
}

TEST(Config, SetsLevelsAndOverridesThemByPath) {
  const std::string page = "[a](gone.md) https://example.org/x\n";
  const Project project{{"doclint.toml", "[rules]\ndead-link = 'note'\n"
                                         "[[override]]\npaths = ['new/']\nstrict = true\n"
                                         "rules = { dead-link = 'error' }\n"
                                         "[[override]]\npaths = ['old/']\nignore-url = ['gone']\n"},
                        {"a.md", page},
                        {"new/a.md", page},
                        {"old/a.md", page}};
  EXPECT_EQ(project.findings(),
            (Lines{"a.md:1:5 dead-link gone.md (note)", "new/a.md:1:5 dead-link gone.md",
                   "new/a.md:1:14 bare-url https://example.org/x"}));
}

TEST(Config, FlagsWin) {
  const Project project{{"doclint.toml", "format = 'junit'\nadvisory = true\n"
                                         "[rules]\ndead-link = 'off'\n"},
                        {"a.md", "[a](gone.md)\n"}};
  EXPECT_THAT(project.run().out, HasSubstr("<testsuite"));
  const Output output =
      project.run({"--format=concise", "--advisory=false", "--select=dead-link", "-q"});
  EXPECT_EQ(output.out, "a.md:1:5: error[dead-link]: gone.md does not exist\n");
  EXPECT_EQ(output.exit_code, 1);
}

TEST(Config, DescribesTheHost) {
  const Project project{{"site/index.html", "<a href=about></a><a href=api/></a>"},
                        {"site/about.html", ""},
                        {"site/api/default.htm", ""},
                        {"host.toml", "clean-urls = true\nindex-files = ['default.htm']\n"}};
  EXPECT_EQ(project.findings({"site"}).size(), 2U);
  EXPECT_EQ(project.findings({"site", "--config", "host.toml"}), Lines{});
}

TEST(Config, AMistakeGetsItsLineAndTheNearestName) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nstrcit = true", "doclint.toml:2:1: unknown key \"strcit\"; did you mean \"strict\"?"},
      {"strict = 'yes'", "doclint.toml:1:10: \"strict\" must be true or false"},
      {"[rules]\nbare-ulr = 'off'", "doclint.toml:2:1: unknown rule \"bare-ulr\"; did you mean"},
      {"[rules]\nbare-url = 'warn'", "doclint.toml:2:12:"},
      {"ignore-url = ['a',\n'(']", "doclint.toml:2:1: ignore-url:"},
      {"exclude = ['[a']", "doclint.toml:1:12: exclude:"},
      {"[[override]]\nstrict = true", "an override needs \"paths\""},
      {"allow-host = ['localhost']", "cannot be set in a file; pass --allow-host"},
      {"strict = ", "doclint.toml:1:"},
  };
  for (const auto& [text, message] : cases) {
    const Output output = Project{{"doclint.toml", text}, {"a.md", ""}}.run();
    EXPECT_EQ(output.exit_code, 2) << text;
    EXPECT_THAT(output.err, HasSubstr(message));
  }
}

TEST(Config, OffersOnlyTheKeysThatAFileMaySet) {
  const std::string offer = Project{{"doclint.toml", "version = 1"}}.run().err;
  EXPECT_NE(offer.find("show-unjudged"), std::string::npos) << offer;
  EXPECT_EQ(offer.find("credential"), std::string::npos) << offer;
}

TEST(Config, ReadsTheSameAsWindowsSavesIt) {
  const Project project{{"doclint.toml", "\xEF\xBB\xBF# Réglages\r\nexclude\t= ['à jeter/']"},
                        {"à jeter/a.md", "[a](gone.md)\n"},
                        {"b.md", "[a](gone.md)\n"}};
  EXPECT_EQ(project.findings(), Lines{"b.md:1:5 dead-link gone.md"});
}

TEST(Config, IsNotLookedForAboveAGitCheckout) {
  const Project project{{"doclint.toml", "advisory = true\n"}, {"clone/a.md", "[a](gone.md)\n"}};
  EXPECT_EQ(project.shell("cd clone && doclint").exit_code, 0);
  EXPECT_EQ(project.shell("cd clone && git init -q && doclint").exit_code, 1);
}

TEST(Config, OfflineOverridesOnline) {
  // The address guard refuses loopback, so nothing is sent either way.
  const Project project{{"doclint.toml", "online = true\ncache-age = 0\n"},
                        {"a.md", "[a](http://127.0.0.1:1/)\n"}};
  EXPECT_EQ(project.findings().size(), 1U);
  EXPECT_EQ(project.findings({"--offline"}), Lines{});
}

TEST(Config, AnEmptyValueIsRefused) {
  const Project project{{"a.md", "[a](gone.md)\n"}};
  for (const std::string flags :
       {"--ignore-url ''", "--ignore-url= a.md", "--ignore-url 'old|'", "--ignore-url '^'",
        "--exclude ''", "--exclude= a.md", "--select ''", "--ignore ''", "--index-files ''",
        "--allow-host ''", "--config ''"}) {
    EXPECT_EQ(project.shell("doclint " + flags).exit_code, 2) << flags;
  }
  EXPECT_EQ(project.run({"--ignore-url", "^$"}).exit_code, 1);
  EXPECT_EQ(project.run({"--ignore-url", ".*"}).exit_code, 0);
  for (const char* text : {"ignore-url = ['']", "[[override]]\npaths = '*'\nignore-url = ''"}) {
    project.write("doclint.toml", text);
    EXPECT_THAT(project.run().err, HasSubstr("ignore-url: the pattern is empty"));
  }
}

TEST(Config, IllFormedTomlIsAnErrorAndNoCrash) {
  for (const char* text : {"[", "[\n", "[=]", "[[.]]", "a = {=", "a = [}", "a.= 1", "a = 1979-"}) {
    const Output output = Project{{"doclint.toml", text}, {"a.md", ""}}.run();
    EXPECT_EQ(output.exit_code, 2) << text;
    EXPECT_THAT(output.err, HasSubstr("doclint.toml:"));
  }
}

TEST(Config, ReadsToml11) {
  const Project project{{"doclint.toml", "rules = {\n  dead-link = 'off',\n}\n"},
                        {"a.md", "[a](gone.md)\n"}};
  EXPECT_EQ(project.run().exit_code, 0);
}

} // namespace
} // namespace doclint::testing
