#include "crates.h"

#include "doclint/base/strings.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(RustMembers, AnUnreadTraitExcusesOnlyItsTypesWhereItIsInScope) {
  EXPECT_EQ(reported_in(R"(//! [A::any] [B::any] [A::opne]
use tower::Service;
pub struct A;
pub struct B;
impl A { pub fn open() {} }
impl Service for A {}
pub mod far { /*! [crate::A::other] */ }
)"),
            (Lines{"B::any", "A::opne", "crate::A::other"}));
}

TEST(RustMembers, AnUnknownMacroExcusesOnlyTheTypesThatItNames) {
  constexpr std::string_view source = R"(//! [A::any] [B::any] [C::any] [D::any] [E::any]
#[derive(Getters)] pub struct A;
pub struct B;
accessors!(B);
pub struct C;
#[exported] impl C {}
pub struct D;
impl D { delegate!(); }
pub struct E;
)";
  EXPECT_EQ(reported_in(source), Lines{"E::any"});
  EXPECT_EQ(reported_in(source, {"--adds-no-names", "Getters,accessors,exported,delegate"}).size(),
            5U);
}

TEST(RustMembers, ALocalMacroSuppliesItsWordsAndItsTraits) {
  EXPECT_EQ(reported_in(R"(//! [A::x] [A::y] [A::new] [A::clone_from] [A::gone] [C::any]
pub struct A;
pub struct B;
macro_rules! getter { ($t:ty, $f:ident) => {
  impl $t { pub fn new() {} pub fn $f() {} }
  impl Clone for $t { fn clone(&self) -> Self { todo!() } }
}; }
getter!(A, x);
getter!(B, y);
pub struct C;
macro_rules! glue { ($t:ty) => { impl $t { paste! { pub fn [<get_ $t>]() {} } } }; }
glue!(C);
)"),
            (Lines{"A::y", "A::gone"}));
}

TEST(RustMembers, PopularMacrosKeepTheirItemsAndDocs) {
  EXPECT_EQ(reported_in(R"(//! [F::READ] [F::contains] [F::EXECUTE]
bitflags! { pub struct F: u8 { const READ = 1; const WRITE = 2; } }
pin_project! { /** [Gone] */ pub struct P { #[pin] a: u8 } }
)"),
            (Lines{"F::EXECUTE", "Gone"}));
}

TEST(RustFeatures, AreThoseOfDocsRsUnlessASettingNamesOthers) {
  constexpr std::string_view source = R"(//! [Aa] [Bb] [Flagged]
#[cfg(feature = "a")] pub struct Aa;
#[cfg(feature = "b")] pub struct Bb;
#[cfg(set_by_build_script)] pub struct Flagged;
)";
  const std::string features = "[features]\ndefault = [\"a\"]\na = []\nb = []\n";
  const std::string docs_rs = features + "[package.metadata.docs.rs]\n";
  EXPECT_EQ(reported_in(source, {}, features), Lines{"Bb"});
  EXPECT_EQ(reported_in(source, {}, docs_rs + "all-features = true\n"), Lines{});
  EXPECT_EQ(reported_in(source, {}, docs_rs + "no-default-features = true\nfeatures = [\"b\"]\n"),
            Lines{"Aa"});
  EXPECT_EQ(reported_in(source, {"--features", "b"}, docs_rs + "all-features = true\n"),
            Lines{"Aa"});
  EXPECT_EQ(reported_in(source, {"--features", "default,demo/b"}, features), Lines{});
  EXPECT_EQ(reported_in(source, {"--features", "*"}, features), Lines{});

  const Project project{{"Cargo.toml", std::string(demo_manifest) + features},
                        {"src/lib.rs", source}};
  EXPECT_TRUE(contains(project.report().at(0).message, "only with the feature \"b\""));
  project.write("doclint.toml", "features = []\n");
  EXPECT_EQ(project.report().size(), 2U);
}

TEST(RustCrates, OnlyThoseInTheCheckoutAreRead) {
  const Project project{
      {"Cargo.toml",
       "[workspace]\nmembers = [\"a\", \"b\"]\n[workspace.dependencies]\nb = { path = \"b\" }\n"},
      {"a/Cargo.toml",
       std::string(demo_manifest) +
           "[dependencies]\nb.workspace = true\nfar = \"1\"\nabsent = { path = \"../absent\" }\n"},
      {"a/src/lib.rs", "//! [b::B] [b::Gone] [far::Gone] [absent::Gone] [Circle]\npub use b::*;\n"},
      {"b/Cargo.toml", "[package]\nname = \"b\"\nedition = \"2021\"\n"},
      {"b/src/lib.rs", "pub struct B;\n"}};
  const Lines expected{"a/src/lib.rs:1:13 unresolved-ref b::Gone",
                       "a/src/lib.rs:1:50 unresolved-ref Circle"};
  EXPECT_EQ(project.findings({"a/src/lib.rs"}), expected);

  // Cargo refuses crates that depend on one another, and so no answer is certain.
  project.write(
      "b/Cargo.toml",
      "[package]\nname = \"b\"\nedition = \"2021\"\n[dependencies]\ndemo = { path = \"../a\" }\n");
  project.write("b/src/lib.rs", "pub use demo::*;\n");
  EXPECT_EQ(project.findings(), Lines{});
}

TEST(RustPrivacy, AMacroMayExportOnlyWhatItNames) {
  EXPECT_EQ(reported_in(R"(//! [inner::A] [inner::B]
mod inner { pub struct A; pub struct B; }
macro_rules! export { ($n:ident) => { pub use self::hidden::$n; }; }
use inner as hidden;
export!(A);
)"),
            Lines{"inner::B warning"});
}

TEST(RustSuggestions, MakeALinkThatHolds) {
  const std::string source =
      R"(//! [Lid::opne] [Lid::secrte] [lids::opne()] [x](struct.Lid.html) [y](lids/struct.Lidd.html)
use lids::Lid;
pub mod lids {
  pub struct Lid { secret: u8 }
  impl Lid { pub fn open() {} }
  pub mod open {}
}
)";
  const Project project{{"Cargo.toml", demo_manifest}, {"src/lib.rs", source}};
  Lines suggestions;
  std::string mended = source;
  for (const Reported& finding : project.report()) {
    suggestions.push_back(finding.suggestion);
    mended = replace_all(mended, finding.target,
                         finding.suggestion.empty() ? "Lid" : finding.suggestion);
  }
  EXPECT_EQ(suggestions,
            (Lines{"Lid::open", "", "", "lids/struct.Lid.html", "lids/struct.Lid.html"}));
  project.write("src/lib.rs", mended);
  EXPECT_EQ(project.findings(), Lines{});
}

TEST(RustSuggestions, ForAnchorsKindsAndScopesMakeALinkThatHolds) {
  std::string source = R"(//! [a](#instal) [b](Pot#cleening) [c](struct.Pot.html#claening)
//! [d](Pot::fill#safety) [e](fn@Pot) [f](Lid) [g](demo::lids)
//! # Install
/// # Cleaning
pub struct Pot {}
impl Pot { pub fn fill() {} }
pub mod lids { pub struct Lid; }
)";
  const Project project{{"Cargo.toml", demo_manifest}, {"src/lib.rs", source}};
  const std::vector<Reported> findings = project.report();
  EXPECT_EQ(findings.size(), 7U);
  for (const Reported& finding : findings) {
    EXPECT_NE(finding.suggestion, "") << finding.target;
    source = replace_all(source, "(" + finding.target + ")", "(" + finding.suggestion + ")");
  }
  project.write("src/lib.rs", source);
  EXPECT_EQ(project.findings({"--show-unjudged"}), Lines{});
}

TEST(RustIncludes, AFragmentThatOnlyGitHubHasIsAWarning) {
  const Project project{{"Cargo.toml", demo_manifest},
                        {"README.md", "# Über\n# Use\n[a](#über) [b](#use) [c](#gone)\n"},
                        {"src/lib.rs", "#![doc = include_str!(\"../README.md\")]\n"}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].target + ' ' + findings[0].level, "#über warning");
  EXPECT_EQ(findings[1].target + ' ' + findings[1].level, "#gone error");
}

TEST(RustIncludes, AFileThatBecomesAHelpTextIsNotFixed) {
  const Project project{{"Cargo.toml", demo_manifest},
                        {"help.md", "Reads a[0].\n"},
                        {"plain.md", "Reads a[0].\n"},
                        {"src/lib.rs", R"(#![doc = include_str!("../help.md")]
#[derive(Parser)]
pub struct Options { #[doc = include_str!("../help.md")] pub a: u8 }
#[doc = include_str!("../plain.md")]
pub struct Plain;
)"}};
  project.run({"--fix"});
  EXPECT_EQ(project.read("help.md"), "Reads a[0].\n");
  EXPECT_EQ(project.read("plain.md"), "Reads a\\[0\\].\n");
}

TEST(RustIncludes, AFileLinkOfAReadmeIsDeadOnDocsRs) {
  const std::string manifest =
      std::string(demo_manifest) + "repository = \"https://github.com/acme/demo.git\"\n";
  const Project project{
      {"Cargo.toml", manifest},
      {"CHANGES.md", "# New\n"},
      {"README.md", "[a](CHANGES.md#new) [b]\n\n[b]: CHANGES.md\n"},
      {"src/lib.rs", "//! [b]: https://example.org/b\n#![doc = include_str!(\"../README.md\")]\n"}};
  const std::vector<Reported> findings = project.report();
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].level, "warning");
  EXPECT_EQ(findings[0].suggestion, "https://github.com/acme/demo/blob/HEAD/CHANGES.md#new");
  project.write("Cargo.toml", manifest + "publish = false\n");
  EXPECT_EQ(project.findings(), Lines{});
}

} // namespace
} // namespace doclint::testing
