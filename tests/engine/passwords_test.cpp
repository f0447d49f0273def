#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// The text report on a line that has `url` beside a dead link.
std::string shown_beside_a_finding(const std::string& url) {
  return Project{{"a.md", "[a](gone.md) `" + url + "`\n"}}.run().out;
}

TEST(Passwords, AreMaskedWhateverTheScheme) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"https://bob:pw@host/", "https://******@host/"},
      {"//bob:pw@host/", "//******@host/"},
      {"postgres://:pw@host", "postgres://***@host"},
      {"https://token@host", "https://*****@host"},
      {"ftp://bob:p@w@host/a@b", "ftp://*******@host/a@b"},
      {"s3://key:a/b#c@host", "s3://*********@host"},
      {"https:\\/\\/bob:pw@host", "https:\\/\\/******@host"}};
  for (const auto& [url, masked] : cases) {
    EXPECT_THAT(shown_beside_a_finding(url), HasSubstr(masked));
  }
}

TEST(Passwords, OtherAtSignsStay) {
  for (const std::string url :
       {"https://host/@bob", "http://host:8080/@vite", "https://host?to=a@b", "mailto:bob@host",
        "img//logo@2x.png", "[https://host](mailto:a@b)", "http://[::1]/@a"}) {
    EXPECT_THAT(shown_beside_a_finding(url), HasSubstr(url));
  }
}

TEST(Passwords, AreMaskedWhereAnExcerptIsCut) {
  const std::string url = "https://bob:" + std::string(300, 'z') + "@host";
  const Project project{{"a.md", "[a](gone.md) " + url + " [b](lost.md)\n"}};
  EXPECT_THAT(project.run().out, Not(HasSubstr("zz")));
  project.write("a.md", "[a](gone.md) https://" + std::string(300, 'z') + "/ [b](lost.md)\n");
  EXPECT_THAT(project.run().out, Not(HasSubstr("*")));
}

TEST(Passwords, AreMaskedInTheSourceOfABuiltPage) {
  const Project project{{"docs/a.md", "# A\n\nSee [it](gone.html) at `//bob:hunter2@host`.\n"},
                        {"site/a.html", "<h1>A</h1>\n<p>See <a href=\"gone.html\">it</a></p>\n"}};
  EXPECT_THAT(project.run({"site", "--source=docs"}).out, HasSubstr("//***********@host"));
}

TEST(Passwords, ReachNoReportAndAreStillFixedAround) {
  const Project project{{"a.rs", "/// See https://bob:hunter2@h.org/x now.\npub fn f() {}\n"},
                        {"b.rst", "See [it](https://bob:hunter2@h.org/x) now.\n"},
                        {"c.rst", ".. include:: //bob:hunter2@h.org/x\n"}};
  for (const char* format :
       {"text", "concise", "json", "sarif", "github", "gitlab", "junit", "markdown", "html"}) {
    const Output output = project.run({"--format", format});
    EXPECT_EQ(output.exit_code, 1);
    EXPECT_THAT(output.out + output.err, Not(HasSubstr("hunter2"))) << format;
  }
  project.run({"--fix"});
  EXPECT_EQ(project.read("a.rs"), "/// See <https://bob:hunter2@h.org/x> now.\npub fn f() {}\n");
  EXPECT_EQ(project.read("b.rst"), "See `it <https://bob:hunter2@h.org/x>`__ now.\n");
}

TEST(Passwords, ChangeNoFingerprint) {
  const auto fingerprint = [](const std::string& url) {
    return Project{{"a.rs", "/// See " + url + "\npub fn f() {}\n"}}.report().at(0).fingerprint;
  };
  EXPECT_EQ(fingerprint("https://bob:a@h.org/x"), fingerprint("https://bob:longer@h.org/x"));
  EXPECT_NE(fingerprint("https://bob:a@h.org/x"), fingerprint("https://bob:a@h.org/y"));
}

TEST(Passwords, EntriesOfEarlierReleasesStillMatchAndAreMaskedOnUpdate) {
  const Project project{{"a.rs", "/// See https://bob:hunter2@h.org/x\npub fn f() {}\n"}};
  const auto store = [&](const std::string& target) {
    project.write("known.json", R"({"version": 1, "findings": [{"path": "a.rs", "rule": "bare-url",
                                    "count": 1, "target": ")" +
                                    target + "\"}]}");
  };
  for (const char* target : {"https://bob:hunter2@h.org/x", "https://***********@h.org/x"}) {
    store(target);
    EXPECT_EQ(project.findings({"--baseline=known.json"}), Lines{});
    project.run({"--baseline=known.json", "--update-baseline"});
    EXPECT_THAT(project.read("known.json"), HasSubstr("\"https://***@h.org/x\", \"count\": 1}\n"));
    EXPECT_THAT(project.read("known.json"), Not(HasSubstr("hunter2")));
  }
  store("https://bob:hunter2@h.org/y");
  EXPECT_EQ(project.findings({"--baseline=known.json"}).size(), 1U);
}

} // namespace
} // namespace doclint::testing
