#include "doclint/core/reasons.h"
#include "support/project.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class Accounting : public ::testing::Test {
protected:
  nlohmann::json json(Lines arguments = {}) const {
    arguments.emplace_back("--format=json");
    return nlohmann::json::parse(project.run(arguments).out);
  }

  const Project project{
      {"Cargo.toml", "[package]\nname = \"a\"\nedition = \"2021\"\n[dependencies]\nfar = \"1\"\n"},
      {"src/lib.rs", "//! [`Here`], [`far::Thing`], <https://example.org>\npub struct Here;\n"},
      {"index.html",
       "<a href=index.html>a</a> <a href=//example.org>b</a> <a href=mailto:c>c</a>"}};
};

TEST_F(Accounting, EveryLinkIsCountedByHowItEnds) {
  const nlohmann::json summary = json()["summary"];
  EXPECT_EQ(summary["links"], 6);
  EXPECT_EQ(summary["held"], 2);
  EXPECT_EQ(summary["external"], 2);
  EXPECT_EQ(summary["unjudged"], 1);
  EXPECT_EQ(summary["unjudged_by_reason"], nlohmann::json({{"other-crate", 1}}));
}

TEST_F(Accounting, EveryReportGivesTheCounts) {
  for (const char* format : {"text", "concise", "github", "gitlab", "html", "junit", "sarif"}) {
    const Output output = project.run({"--format", format});
    EXPECT_THAT(output.out + output.err,
                HasSubstr("No problems in 2 files: 2 links hold, 1 could not be judged"))
        << format;
  }
}

TEST_F(Accounting, AnUnjudgedLinkIsListedWithItsCauseOnRequest) {
  EXPECT_THAT(project.findings(), IsEmpty());
  const nlohmann::json findings = json({"--show-unjudged"})["findings"];
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0]["rule"], "unjudged-link");
  EXPECT_EQ(findings[0]["level"], "note");
  EXPECT_EQ(findings[0]["reason"], "other-crate");
  EXPECT_THAT(findings[0]["message"].get<std::string>(), HasSubstr("Cargo.toml:5"));
  EXPECT_THAT(project.findings({"--show-unjudged", "--no-notes"}), IsEmpty());
}

TEST_F(Accounting, ExplainKnowsEveryReason) {
  for (const ReasonText& reason : local_reasons()) {
    EXPECT_THAT(project.run({"--explain", std::string(reason.id)}).out,
                HasSubstr(std::string(reason.remedy)));
  }
}

TEST_F(Accounting, ANewNoteCanFailARunThatKnownOnesPass) {
  project.write("doclint.toml",
                "show-unjudged = true\nfail-on = \"note\"\nbaseline = \"b.json\"\n");
  EXPECT_EQ(project.run({"--no-baseline"}).exit_code, 1);
  EXPECT_EQ(project.run({"--update-baseline"}).exit_code, 0);
  EXPECT_EQ(project.run().exit_code, 0);
  project.write("src/lib.rs", project.read("src/lib.rs") + "/// [`far::Other`]\npub fn f() {}\n");
  EXPECT_EQ(project.run().exit_code, 1);
}

TEST(FailOn, ErrorLetsWarningsPassAndStoresNone) {
  const Project project{{"a.rs", "/// https://example.org\npub fn f() {}\n"}};
  EXPECT_EQ(project.run().exit_code, 1);
  EXPECT_EQ(project.run({"--fail-on=error", "--baseline=b.json", "--update-baseline"}).exit_code,
            0);
  EXPECT_THAT(project.read("b.json"), Not(HasSubstr("bare-url")));
  EXPECT_EQ(project.run({"--fail-on=off"}).exit_code, 2);
}

TEST(Summary, CountsDocumentationThatWasNotRead) {
  const Project project{
      {"README.md", ""}, {"a.adoc", ""}, {"b.ADOC", ""}, {"c.qmd", ""}, {"d.js", ""}};
  EXPECT_THAT(project.run().out, HasSubstr("Not read: 2 .adoc files, 1 .qmd file."));
  const std::string details = project.run({"-v", "--exclude=c.qmd"}).err;
  EXPECT_THAT(details, HasSubstr("configuration: none"));
  EXPECT_THAT(details, HasSubstr("skipped a.adoc: doclint does not read .adoc files"));
  EXPECT_THAT(details, HasSubstr("skipped c.qmd: it is excluded"));
}

TEST(Summary, NamesTheVendoredFolderThatHoldsMostFindings) {
  std::string dead;
  for (int link = 0; link < 20; ++link) {
    dead += "[x](gone" + std::to_string(link) + ".md)\n";
  }
  const Project project{{"CMakeLists.txt", ""}, {"lib/third_party/zip/a.md", dead}};
  EXPECT_THAT(project.run().out, HasSubstr("exclude = [\"/lib/third_party/\"]"));
  project.write("docs/a.md", dead);
  EXPECT_THAT(project.run().out, Not(HasSubstr("exclude")));
}

TEST(Submodules, OnlyOneThatIsNotCheckedOutExcusesALink) {
  const Project project{
      {".gitmodules", "[submodule \"a\"]\n\tpath = deps/a\n[submodule \"b\"]\n\tpath = deps/b\n"},
      {"deps/b/LICENSE", ""},
      {"README.md", "[a](deps/a/x.md)\n[b](deps/b/x.md)\n[c](deps/ab/x.md)\n"}};
  project.shell("mkdir deps/a");
  EXPECT_THAT(project.findings({"--show-unjudged"}),
              ElementsAre("README.md:1:5 unjudged-link deps/a/x.md (note)",
                          "README.md:2:5 dead-link deps/b/x.md",
                          "README.md:3:5 dead-link deps/ab/x.md"));
  EXPECT_THAT(project.report({"--show-unjudged"})[0].message, HasSubstr(".gitmodules:2"));
}

TEST(Generated, ExcusesWhatItListsAndNothingElse) {
  const Project project{{"doclint.toml", "generated = [\"api/\"]\n"},
                        {"README.md", "[a](api/x.md)\n[b](guide/x.md)\n"}};
  EXPECT_THAT(project.findings(), ElementsAre("README.md:2:5 dead-link guide/x.md"));
}

TEST(NestedConfiguration, SetsTheRulesOfItsSubtreeAsIfTheRunStartedThere) {
  const std::string page = "[x](gone.md) https://example.org\n";
  const Project project{
      {"doclint.toml", "[rules]\ndead-link = \"warning\"\n"},
      {"a.md", page},
      {"sub/doclint.toml", "strict = true\nexclude = [\"old.md\"]\nadvisory = true\n"},
      {"sub/deep/b.md", page},
      {"sub/old.md", page},
      {"tests/fixtures/doclint.toml", "not TOML"},
      {"tests/fixtures/c.md", page}};
  Lines found;
  for (const Reported& f : project.report()) {
    found.push_back(f.path + ' ' + f.rule + ' ' + f.level);
  }
  EXPECT_THAT(found, ElementsAre("a.md dead-link warning", "sub/deep/b.md dead-link error",
                                 "sub/deep/b.md bare-url warning"));
  EXPECT_THAT(project.run().out, HasSubstr("sub/doclint.toml sets only rules"));
  EXPECT_EQ(project.findings({"--strict=false"}).size(), 2U);
  EXPECT_EQ(project.findings({"--config=doclint.toml"}).size(), 3U);
  project.write("sub/doclint.toml", "stirct = true\n");
  EXPECT_THAT(project.run().err, HasSubstr("sub/doclint.toml:1:1"));
}

TEST(StandardInput, StandsInForItsFileAndIsFixedOnStandardOutput) {
  const Project project{{"docs/a.md", "[x](old-fault.md)\n"}, {"docs/b.md", "# Top\n"}};
  const Output checked = project.shell("echo '[y](b.md#top) [z](b.md#nope)' | "
                                       "doclint -q --format concise --stdin-filename docs/a.md -");
  EXPECT_EQ(checked.out, "docs/a.md:1:19: error[dead-anchor]: b.md has no anchor \"nope\"\n");
  const Output fixed = project.shell("printf 'See https://example.org\\r\\n' | doclint --strict "
                                     "--fix --stdin-filename docs/a.md -");
  EXPECT_EQ(fixed.out, "See <https://example.org>\r\n");
  EXPECT_EQ(fixed.exit_code, 0);
  EXPECT_EQ(project.read("docs/a.md"), "[x](old-fault.md)\n");
  EXPECT_EQ(project.run({"-"}).exit_code, 2);
}

} // namespace
} // namespace doclint::testing
