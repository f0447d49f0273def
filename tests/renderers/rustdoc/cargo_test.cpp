#include "crates.h"

#include "doclint/base/strings.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(RustCargo, AWorkspacePassesOnItsEditionLintsAndReadme) {
  const Project project{
      {"Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]\n[workspace.package]\nedition = "
                     "\"2018\"\n[workspace.lints.rustdoc]\nbare_urls = \"allow\"\n"},
      {"README.md", "See [it](Thing) and [that](Gone).\n"},
      {"crates/a/Cargo.toml", "[package]\nname = \"a\"\nedition.workspace = true\n[lints]\n"
                              "workspace = true\n[lib]\npath = \"a.rs\"\n[dependencies]\n"
                              "new-name = { package = \"original\", version = \"1\" }\n"},
      {"crates/a/a.rs", "#![doc = include_str!(\"../../README.md\")]\n"
                        "/// [`new_name::X`] [`original::X`] [`TryFrom`] https://example.org/a\n"
                        "pub struct Thing;\n"}};
  const Lines in_readme{"README.md:1:28 unresolved-ref Gone"};
  const Lines in_code{"crates/a/a.rs:2:22 unresolved-ref `original::X`",
                      "crates/a/a.rs:2:38 unresolved-ref `TryFrom`"};
  EXPECT_EQ(project.findings(), (Lines{in_readme[0], in_code[0], in_code[1]}));
  EXPECT_EQ(project.findings({"README.md"}), in_readme);
  EXPECT_EQ(project.findings({"crates/a/a.rs"}), in_code);
}

TEST(RustCargo, ALibraryMayBeNamedAfterAPartOfItsPackage) {
  const std::string manifest =
      std::string(demo_manifest) +
      "[dependencies]\nmd-5 = \"1\"\nlibfoo = \"1\"\nrust-xml-io-rs = \"1\"\n";
  expect_findings(Project{{"Cargo.toml", manifest}}, "src/lib.rs",
                  R"(//! [`xm::A`] [`md5::A`] [`foo::A`] [`xml::A`] [`xml_io::A`]
     ^^^^^^^ unresolved-ref
)");
}

TEST(RustCargo, EachKindOfTargetIsLintedAsCargoDocWould) {
  constexpr std::string_view source = "/// a[0] [`Gone`]\nfn main() {}\n";
  const Project project{{"Cargo.toml", demo_manifest}, {"src/main.rs", source},
                        {"build.rs", source},          {"tests/t.rs", source},
                        {"examples/e.rs", source},     {"scripts/orphan.rs", source}};
  EXPECT_EQ(project.findings(), (Lines{"scripts/orphan.rs:1:7 unescaped-brackets 0",
                                       "src/main.rs:1:7 unescaped-brackets 0",
                                       "src/main.rs:1:11 unresolved-ref `Gone`"}));
}

TEST(RustCargo, ABrokenManifestIsNamedAndTheRunGoesOn) {
  const Project project{{"Cargo.toml", "[package\n"}, {"src/lib.rs", "//! a[0] [`Any`]\n"}};
  EXPECT_EQ(project.findings(), Lines{"src/lib.rs:1:7 unescaped-brackets 0"});
  const Output output = project.run();
  EXPECT_TRUE(contains(output.out + output.err, "Cargo.toml")) << output.out;
}

TEST(RustCargo, AManifestMayUseToml11AndVerboseNamesItsCrate) {
  const Project project{
      {"Cargo.toml",
       std::string(demo_manifest) + "[dependencies]\nfar = {\n  version = \"1\", # why\n}\n"},
      {"src/lib.rs", "//! [far::Any] [Gone]\n"}};
  EXPECT_EQ(project.findings(), Lines{"src/lib.rs:1:17 unresolved-ref Gone"});
  EXPECT_TRUE(contains(project.run({"--verbose"}).err, "Rust crate: demo (Cargo.toml)"));
}

TEST(RustCargo, AFileAloneGetsWhatItGetsInAWholeRun) {
  const Project project;
  project.copy_fixture("renderers/rustdoc/scopes");
  const Lines whole = project.findings({"-j", "1"});
  EXPECT_EQ(project.findings({"-j", "4"}), whole);
  for (const std::string file : {"README.md", "src/internal.rs", "src/shapes/polygon.rs"}) {
    Lines own = whole;
    std::erase_if(own, [&](const std::string& finding) { return !finding.starts_with(file); });
    EXPECT_FALSE(own.empty());
    EXPECT_EQ(project.findings({file}), own);
  }
}

TEST(RustIncludes, AReadmeIsJudgedForRustdocAndForGitHub) {
  const Project project{
      {"Cargo.toml", demo_manifest},
      {"CHANGES.md", "# Changes\n"},
      {"src/lib.rs",
       "#![doc = include_str!(\"../README.md\")]\npub struct A;\nimpl A { pub fn new() {} }\n"}};
  expect_findings(project, "README.md", R"(# Demo
[a](A), [b][A], [c](crate::A), [d](struct.A.html#method.new), [e](#structs), [f](#demo), x[0]
                                                                                           ^ unescaped-brackets
[g](CHANGES.md), [h](CHANGE.md), [i](#nowhere), [j](B)
    ^^^^^^^^^^ dead-link (warning)
                     ^^^^^^^^^ dead-link
                                     ^^^^^^^^ dead-anchor
                                                    ^ unresolved-ref
)");
  EXPECT_EQ(project.findings({"src"}).size(), 5U);
}

TEST(RustIncludes, AReadmeThatOnlyDoctestsIncludeIsPlainMarkdown) {
  const Project project{
      {"Cargo.toml", demo_manifest},
      {"README.md", "x[0] https://example.org/a [a](gone)\n"},
      {"src/lib.rs", "#[cfg(doctest)]\n#[doc = include_str!(\"../README.md\")]\npub struct A;\n"}};
  EXPECT_EQ(project.findings(), Lines{"README.md:1:32 dead-link gone"});
}

TEST(RustIncludes, ASymlinkIsReportedAtItsTarget) {
  const Project project{
      {"Cargo.toml", "[workspace]\nmembers = [\"a\"]\n"},
      {"README.md", "[a](A) x[0]\n"},
      {"a/Cargo.toml", demo_manifest},
      {"a/src/lib.rs", "#![doc = include_str!(\"../README.md\")]\npub struct A;"}};
  ASSERT_EQ(project.shell("ln -s ../README.md a/README.md").exit_code, 0);
  EXPECT_EQ(project.findings(), Lines{"README.md:1:10 unescaped-brackets 0"});
}

TEST(RustIncludes, AMissingFileIsADeadLink) {
  expect_in_crate(R"(#![doc = include_str!("../gone.md")]
                       ^^^^^^^^^^ dead-link
#![doc = include_str!(concat!(env!("OUT_DIR"), "/made.md"))]
)");
}

} // namespace
} // namespace doclint::testing
