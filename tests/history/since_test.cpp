#include "repository.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr std::string_view readme = "[Start](docs/setup.md#first-steps) and [old](never.md).\n";
constexpr std::string_view setup =
    "# Setup\n\n## First steps\n\nOpen the box, and read [this](lost.md).\n";

TEST(Since, ReportsWhatTheChangeBrokeWhereverItStands) {
  const Repository project({{"README.md", readme}, {"docs/setup.md", setup}});
  EXPECT_THAT(project.new_findings(), IsEmpty());
  EXPECT_THAT(project.run({"--since", "HEAD"}).out,
              HasSubstr("No new problems in 2 files: 1 link holds; 2 older than the change."));

  project.write("docs/setup.md", "# Setup\n\nRead [this](lost.md).\n");
  EXPECT_THAT(project.new_findings(),
              ElementsAre("README.md:1:9 dead-anchor docs/setup.md#first-steps"));
  EXPECT_THAT(project.report({"--since", "HEAD"}).at(0).message,
              HasSubstr("; it was removed from docs/setup.md"));
  project.sh("rm docs/setup.md");
  EXPECT_THAT(project.report({"--since", "HEAD"}).at(0).message,
              HasSubstr("; docs/setup.md was deleted"));
}

TEST(Since, ASecondCopyOfAnOldFindingIsNew) {
  const Repository project({{"a.md", "Old [a](gone.md).\n"}});
  project.write("a.md", "New [a](gone.md).\n\nOld [a](gone.md).\n");
  EXPECT_THAT(project.new_findings(), ElementsAre("a.md:1:9 dead-link gone.md"));
}

TEST(Since, FindingsFollowMovedLinesAndFiles) {
  const Repository project({{"a.md", "# A\n\nSee [it](gone.md).\n"}, {"docs/setup.md", setup}});
  project.write("a.md", "# A\n");
  project.write("b.md", "# B\n\nSee [it](gone.md).\n");
  project.sh(
      "mkdir guide; sed 's,(lost,(../docs/lost,' docs/setup.md >guide/start.md; rm docs/setup.md");
  EXPECT_THAT(project.new_findings(), IsEmpty());
  project.write("a.md", "# A\n\nSee [it](gone.md).\n");
  EXPECT_THAT(project.new_findings(), ElementsAre("b.md:3:10 dead-link gone.md"));
}

TEST(Since, ABranchIsComparedWithItsFork) {
  const Repository project({{"README.md", "[old](never.md)\n"}});
  project.sh(
      "git branch topic; echo >never.md; git add -A; git commit -qm Mend; git switch -q topic");
  project.write("new.md", "[new](gone.md)\n");
  project.commit();
  EXPECT_THAT(project.new_findings("main"), ElementsAre("new.md:1:7 dead-link gone.md"));
  EXPECT_THAT(project.new_findings("HEAD"), IsEmpty());
}

TEST(Since, BothSidesUseTodaysConfiguration) {
  const Repository project({{"a.md", "https://example.org\n"},
                            {"sub/b.md", "[b](gone.md)\n"},
                            {"sub/doclint.toml", "ignore = ['dead-link']\n"}});
  project.write("doclint.toml", "strict = true\nsince = 'HEAD'\n");
  project.sh("rm sub/doclint.toml");
  EXPECT_THAT(project.findings(), IsEmpty());
  EXPECT_EQ(project.findings({"--no-config", "--strict"}).size(), 2U);
}

TEST(Since, TakingAwayASuppressionIsAChange) {
  const Repository project(
      {{"a.md", "[a](gone.md) <!-- doclint: ignore -->\n\nText. <!-- doclint: ignore -->\n"}});
  EXPECT_THAT(project.new_findings(), IsEmpty());
  project.write("a.md", "[a](gone.md)\n\nText. <!-- doclint: ignore -->\n");
  EXPECT_THAT(project.new_findings(), ElementsAre("a.md:1:5 dead-link gone.md"));
}

TEST(Since, ABaselineAndThePastDoNotEachExcuseOne) {
  const Repository project({{"a.md", "Old [a](gone.md).\n"}});
  project.sh("doclint --baseline known.json --update-baseline");
  project.write("a.md", "New [a](gone.md).\n\nOld [a](gone.md).\n");
  EXPECT_THAT(project.findings({"--since", "HEAD", "--baseline", "known.json"}),
              ElementsAre("a.md:1:9 dead-link gone.md"));
  project.sh("doclint --since HEAD --baseline known.json --update-baseline");
  EXPECT_THAT(project.findings({"--baseline", "known.json"}), IsEmpty());
}

TEST(Since, BuiltOutputHasNoPast) {
  const Repository project({{".gitignore", "build/\n"},
                            {"build/index.html", "<a href=gone.html>it</a>"},
                            {"a.md", "[a](build/index.html#gone)\n"}});
  EXPECT_THAT(project.new_findings(), IsEmpty());
  const Output run = project.run({"--since", "HEAD", "build"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.out, HasSubstr("Git has no past for build/index.html"));
}

TEST(Since, AnUnreadableFileNeverPasses) {
  const Repository project({{"a.md", std::string_view("a\0b", 3)}});
  EXPECT_THAT(project.new_findings(), ElementsAre(HasSubstr("unreadable-file")));
}

TEST(Since, SymlinksAndLineEndsOfTheOldCommitCount) {
  const Repository project(
      {{"real/a.md", "# Kept\r\n\r\n[x](#never)\r\n"}, {"b.md", "[a](shown/a.md#kept)\n"}});
  project.sh("ln -s real shown");
  project.commit();
  project.write("real/a.md", "# Kept\n\n[x](#never)\n");
  EXPECT_THAT(project.new_findings(), IsEmpty());
  project.sh("rm shown");
  EXPECT_THAT(project.new_findings(), ElementsAre("b.md:1:5 dead-link shown/a.md#kept"));
}

TEST(Since, DocstringsHaveAPastToo) {
  const Repository project({{"conf.py", "extensions = ['sphinx.ext.autodoc']\n"},
                            {"index.rst", ".. automodule:: tea\n"},
                            {"tea/__init__.py", "\"\"\"See :func:`tea.never`.\"\"\"\n"}});
  EXPECT_THAT(project.findings(), ElementsAre("tea/__init__.py:1:15 unresolved-ref tea.never"));
  EXPECT_THAT(project.new_findings(), IsEmpty());
}

TEST(Since, ChecksStandardInputAgainstTheCommit) {
  const Repository project({{"a.md", "[a](gone.md)\n"}});
  const Output run = project.shell(
      "echo '[a](gone.md) [b](lost.md)' | doclint --since HEAD --stdin-filename a.md -");
  EXPECT_THAT(run.out, HasSubstr("lost.md does not exist"));
  EXPECT_THAT(run.out, Not(HasSubstr("gone.md does not exist")));
}

constexpr std::string_view manifest = "[package]\nname = 'tea'\nedition = '2021'\n";
constexpr std::string_view with_macro = "//! [`Kettle`]\nfar::make_things!();\n";

TEST(Hindsight, ANameThatTheChangeTookAwayIsDeadDespiteAMacro) {
  const std::string start(with_macro);
  const Repository project(
      {{"Cargo.toml", manifest}, {"src/lib.rs", start + "pub struct Kettle;\n"}});
  project.write("src/lib.rs", start + "pub struct Boiler;\n");
  EXPECT_THAT(project.findings(), Not(ElementsAre("src/lib.rs:1:6 unresolved-ref `Kettle`")));
  const Reported renamed = project.report({"--since", "HEAD"}).at(0);
  EXPECT_EQ(renamed.level, "error");
  EXPECT_THAT(renamed.message, HasSubstr("renamed to `Boiler` in src/lib.rs:3"));
  EXPECT_EQ(renamed.suggestion, "`Boiler`");
  EXPECT_FALSE(renamed.has_fix);

  project.write("src/lib.rs", start);
  project.write("CHANGELOG.md", "Kettle is gone.\n");
  EXPECT_THAT(project.new_findings(), ElementsAre("src/lib.rs:1:6 unresolved-ref `Kettle`"));
}

TEST(Hindsight, ANameThatTheChangeMayStillSupplyStaysInDoubt) {
  const Repository project(
      {{"Cargo.toml", manifest}, {"src/lib.rs", "//! [`Kettle`]\npub struct Kettle;\n"}});
  for (const std::string_view supplier : {"far::make_things!();\n", "pub use far::Kettle;\n"}) {
    project.write("src/lib.rs", std::string("//! [`Kettle`]\n").append(supplier));
    EXPECT_EQ(project.run({"--since", "HEAD"}).exit_code, 0) << supplier;
  }
}

TEST(Hindsight, ALabelThatTheChangeTookAwayIsDeadDespiteAnExtension) {
  const Repository project({{"conf.py", "extensions = ['own_labels']\n"},
                            {"index.rst", "See :ref:`brewing` and :ref:`generated`.\n"},
                            {"tea.rst", ".. _brewing:\n\nTea\n===\n"}});
  project.write("tea.rst", "Tea\n===\n");
  EXPECT_THAT(project.new_findings(), ElementsAre("index.rst:1:11 unresolved-ref brewing"));
}

TEST(SinceAndGit, WhatCannotBeComparedIsRefusedWithTheWayOut) {
  const auto refusal = [](const Output& run) { return run.exit_code == 2 ? run.err : ""; };
  EXPECT_THAT(refusal(Project({{"a.md", ""}}).run({"--since", "HEAD"})), HasSubstr("git init"));

  const Repository project({{"a.md", ""}});
  EXPECT_THAT(refusal(project.run({"--since", "nowhere"})), HasSubstr("git fetch"));
  EXPECT_THAT(refusal(project.run({"--since=--output=written"})), HasSubstr("knows no commit"));
  EXPECT_EQ(project.sh("git status --porcelain"), "");
  EXPECT_THAT(refusal(project.shell("d=$(command -v doclint); PATH=/none $d --since HEAD")),
              HasSubstr("cannot run git"));

  project.sh("git switch -qc topic; git commit -q --allow-empty -m Topic; git switch -q main");
  project.commit();
  project.sh("git clone -q --depth 1 --no-single-branch file://$PWD shallow");
  EXPECT_THAT(refusal(project.shell("cd shallow; doclint --since origin/topic")),
              HasSubstr("git fetch --unshallow"));
  project.sh("cd shallow; doclint --since HEAD");
}

TEST(SinceAndGit, APartialCloneFetchesNothing) {
  const Repository project({{"a.md", "First.\n"}});
  project.write("a.md", "Second.\n");
  project.commit();
  project.sh(
      "git config uploadpack.allowFilter true; git clone -q --filter=blob:none file://$PWD part");
  const Output run = project.shell("cd part; doclint --since HEAD~");
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, HasSubstr("git diff --stat"));
  project.sh("cd part; git diff --stat HEAD~; doclint --since HEAD~");
}

TEST(SinceAndGit, BeforeTheFirstCommitAllIsNew) {
  const Project project({{"a.md", "[a](gone.md)\n"}});
  project.shell("git init -q");
  EXPECT_THAT(project.findings({"--since", "HEAD"}), ElementsAre("a.md:1:5 dead-link gone.md"));
}

TEST(SinceAndGit, WorksInWorktreesAndSparseCheckouts) {
  const Repository project({{"README.md", readme}, {"docs/setup.md", setup}});
  project.sh("git worktree add -q linked; cd linked; doclint --since main");
  project.sh("cd linked; git sparse-checkout set other; test ! -e docs; doclint --since main");
  EXPECT_EQ(
      project.shell("cd linked; echo '[a](b.md)' >>README.md; doclint --since main").exit_code, 1);
}

TEST(SinceAndGit, ASubmoduleIsComparedWithItsOldCommit) {
  const Repository library({{"guide.md", "# Guide\n\n[old](never.md)\n"}});
  const Repository project({{"a.md", "[a](library/guide.md#guide)\n"}});
  project.sh("git -c protocol.file.allow=always submodule -q add " + library.path() + " library");
  project.commit();
  EXPECT_THAT(project.new_findings(), IsEmpty());
  project.sh("cd library; doclint --since HEAD; sed -i 1d guide.md; git commit -qam Cut");
  EXPECT_THAT(project.new_findings(), ElementsAre("a.md:1:5 dead-anchor library/guide.md#guide"));
}

TEST(SinceAndGit, RunsNoCommandOfTheCheckoutAndLeavesTheIndexAlone) {
  const Repository project({{"a.md", "[a](gone.md)\n"}, {".gitattributes", "* filter=own\n"}});
  project.sh("for key in filter.own.clean filter.own.smudge core.fsmonitor diff.external; do "
             "git config $key 'touch ran; cat'; done; touch a.md");
  const std::string index = project.read(".git/index");
  EXPECT_THAT(project.new_findings(), IsEmpty());
  EXPECT_EQ(project.read(".git/index"), index);
  project.sh("test ! -e ran");
}

TEST(SinceAndGit, SeesAnEditThatKeepsSizeAndTime) {
  const Repository project({{"a.md", "[a](b.md)\n"}, {"b.md", ""}});
  project.sh("touch -d 2020-01-01 a.md; git update-index -q --refresh");
  project.sh("sed -i s/b.md/c.md/ a.md; touch -d 2020-01-01 a.md");
  EXPECT_THAT(project.new_findings(), ElementsAre("a.md:1:5 dead-link c.md"));
}

} // namespace
} // namespace doclint::testing
