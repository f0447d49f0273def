#include "crates.h"

#include "doclint/base/strings.h"

#include <gtest/gtest.h>

// Each excuse, with a link that it covers and the nearest one that it does not.
namespace doclint::testing {
namespace {

TEST(RustDoubts, AnUnreadModuleOrIncludeExcusesItsOwnNamesAndTheMembersItMayAdd) {
  EXPECT_EQ(reported_in("//! [made::Any] [Pot::any] [Gone]\npub mod made;\npub struct Pot;\n"),
            Lines{"Gone"});
  EXPECT_EQ(reported_in(R"(//! [made::Any] [made::Lid::any] [Pot::any] [Gone]
pub mod made { pub struct Lid; include!(env!("MADE")); }
pub struct Pot;
)"),
            (Lines{"Pot::any", "Gone"}));
}

TEST(RustDoubts, AGlobOrAnUnknownMacroExcusesOneModuleAndNoTypo) {
  constexpr std::string_view source =
      R"(//! [a::Any] [a::Ketlte] [b::Any] [c::SettingsBuilder] [c::Any] [Gone]
pub mod a { pub use far::*; pub struct Kettle; }
pub mod b { generate!(); }
pub mod c { #[derive(Builder)] pub struct Settings; }
)";
  constexpr std::string_view far = "[dependencies]\nfar = \"1\"\n";
  EXPECT_EQ(reported_in(source, {}, far), (Lines{"a::Ketlte", "c::Any note", "Gone"}));
  EXPECT_EQ(reported_in(source, {"--adds-no-names", "generate,Builder"}, far),
            (Lines{"a::Ketlte", "b::Any", "c::SettingsBuilder", "c::Any", "Gone"}));
}

TEST(RustDoubts, ANoteNamesTheMacroAsTheSettingWouldListIt) {
  const Project project{
      {"Cargo.toml", demo_manifest},
      {"src/lib.rs", "//! [Any]\nmacro_rules! outer { () => { far::inner!(); } }\nouter!();\n"}};
  const std::vector<Reported> notes = project.report({"--show-unjudged"});
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_TRUE(contains(notes[0].message, "(inner at src/lib.rs:2)")) << notes[0].message;
  EXPECT_EQ(project.report({"--adds-no-names", "inner"}).at(0).level, "error");
}

TEST(RustDoubts, AMacroWithoutParametersThatCallsItselfEnds) {
  EXPECT_EQ(reported_in(R"(//! [Pot] [Gone]
macro_rules! twice { () => { pub struct Pot; twice!(); twice!(); } }
twice!();
)"),
            Lines{"Gone"});
}

TEST(RustDoubts, OnlyDocsOutOfSightExcuseAHeading) {
  EXPECT_EQ(reported_in(R"(//! [a](Plain#any) [b](Smart#any) [c](Made#any) [d](Text#any)
//! [e](Smart#exampels) [f](Plain#examples-1) [g](Plain#errors-1) [h](Plain#impl-Plain)
/// # Examples
pub struct Plain;
/// # Examples
pub struct Smart;
impl std::ops::Deref for Smart {}
pub struct Made;
impl Made { methods!(x); }
#[doc = text!()]
pub struct Text;
)"),
            (Lines{"Plain#any", "Smart#exampels", "Plain#errors-1"}));
}

TEST(RustDoubts, ALinkThatHoldsInTheJudgedBuildGetsNoNoteFromAnother) {
  const Project project{{"Cargo.toml", demo_manifest},
                        {"src/lib.rs",
                         "#[cfg(windows)] pub mod a;\n#[cfg(unix)] pub mod a;\n"
                         "#[cfg(unix)] pub struct Pot;\n#[cfg(windows)] struct Pot;\n"},
                        {"src/a.rs", "//! [crate::Pot] [Gone]\n"}};
  EXPECT_EQ(project.findings(), Lines{"src/a.rs:1:19 unresolved-ref Gone"});
}

TEST(RustDoubts, AMacroThatIsPassedByNameSuppliesItsWords) {
  EXPECT_EQ(reported_in(R"(//! [Pot::fill] [Pot::gone] [Lid::fill]
pub struct Pot;
pub struct Lid;
macro_rules! impl_fill { ($n:literal) => { impl Pot { pub fn fill() {} } }; }
for_each_size!(impl_fill, 16);
)"),
            (Lines{"Pot::gone", "Lid::fill"}));
}

TEST(RustDoubts, DocsInTheArgumentsOfAMacroAreJudgedOnceItAddsNoNames) {
  constexpr std::string_view source =
      "pub mod a { items! { /** [crate::Gone] */ pub struct Pot; } }\n";
  EXPECT_EQ(reported_in(source), Lines{"crate::Gone note"});
  EXPECT_EQ(reported_in(source, {"--adds-no-names", "items"}), Lines{"crate::Gone"});
}

TEST(RustDoubts, OnlyAProceduralMacroMayLinkToPagesOfTheCrateThatReExportsIt) {
  EXPECT_EQ(reported_in(R"(//! [a](trait.Gone.html)
/// [b](trait.Brew.html)
#[proc_macro_derive(Brew)]
pub fn derive_brew(input: TokenStream) -> TokenStream { input }
)",
                        {}, "[lib]\nproc-macro = true\n"),
            Lines{"trait.Gone.html"});
}

TEST(RustDoubts, AVersionInTheDocsExcusesOnlyItsOwnAttribute) {
  EXPECT_EQ(reported_in(R"rust(//! [Gone]
#![doc = concat!("[v", env!("CARGO_PKG_VERSION"), "_Notes]")]
/// [Defined]
#[doc = concat!("", env!("LINKS"))]
pub struct Pot;
)rust"),
            Lines{"Gone"});
}

TEST(RustDoubts, AnAttributeMacroMayMakePublicOnlyWhatItStandsOn) {
  EXPECT_EQ(reported_in(R"(//! [Pot] [Lid] [Cup] [Jar]
#[public_if(x)] struct Pot;
#[derive(Getters)] struct Lid;
mod inner { pub struct Cup; pub struct Jar; }
#[public_if(x)] use inner::Cup;
use inner::Jar;
)"),
            (Lines{"Lid warning", "Jar warning"}));
}

TEST(RustDoubts, APatchLeadsIntoTheCheckout) {
  const std::string workspace = "[workspace]\nmembers = [\"a\", \"b\"]\n";
  const Project project{
      {"Cargo.toml", workspace},
      {"a/Cargo.toml", std::string(demo_manifest) + "[dependencies]\nb = \"1\"\n"},
      {"a/src/lib.rs", "//! [b::Pot] [b::Gone]\n"},
      {"b/Cargo.toml", "[package]\nname = \"b\"\n"},
      {"b/src/lib.rs", "pub struct Pot;\n"}};
  EXPECT_EQ(project.findings(), Lines{});
  project.write("Cargo.toml", workspace + "[patch.crates-io]\nb = { path = \"b\" }\n");
  EXPECT_EQ(project.findings(), Lines{"a/src/lib.rs:1:15 unresolved-ref b::Gone"});
}

TEST(RustDoubts, OnlyAGeneratedPathExcusesAMissingInclude) {
  EXPECT_EQ(
      reported_in("#![doc = include_str!(\"../made/a.md\")]\n#![doc = include_str!(\"../b.md\")]\n",
                  {"--generated", "made/"}),
      Lines{"../b.md"});
}

} // namespace
} // namespace doclint::testing
