#include "crates.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(RustNames, WhatCannotBeKnownIsSilent) {
  expect_in_crate(R"rust(
/// [`Gated`], [`Made`], [`Vec::any_thing`], [`std::no::such`], [`foreign::Thing`], [`Gone`]
                                                                                     ^^^^^^ unresolved-ref
pub struct Real;
#[cfg(from_build_script)]
pub struct Gated;
macro_rules! make { ($name:ident) => { /** [`InBody`] */ pub struct $name; }; }
make!(Made);
macro_rules! drop_all { ($($t:tt)*) => {}; }
drop_all! { /** [`InArguments`] */ pub fn f() {} }
                 ^^^^^^^^^^^^^ unresolved-ref (note)
pub mod foreign {
    pub use std::io::*;
    /// [`FromGlob`], a[0], b[i]
                        ^ unescaped-brackets
                              ^ unescaped-brackets
    pub fn f() {}
}
pub mod generated {
    //! [`FromBuildScript`]
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}
pub mod derived {
    /// [`SettingsBuilder`]
    #[derive(Builder)]
    pub struct Settings;
}
)rust");
}

TEST(RustNames, AMacroSuppliesOnlyWhatItCouldPutInTheModule) {
  expect_in_crate(R"rust(
macro_rules! getter { ($name:ident) => { pub fn $name() { use other::*; foreign!(); } }; }
macro_rules! wrapper { () => { foreign!(); }; }
pub mod closed {
    //! [`size`], [`Gone`]
                   ^^^^^^ unresolved-ref
    getter!(size);
}
pub mod open {
    //! [`Anything`]
    wrapper!();
}
)rust");
}

TEST(RustNames, AMacroMayExportTheMacroThatItIsGiven) {
  expect_in_crate(R"rust(//! [`crate::choose!`], [`crate::kept!`]
                         ^^^^^^^^^^^^^^ unresolved-ref
mod macros {
    macro_rules! export { ($item:item) => { #[macro_export] $item }; }
    export! { macro_rules! choose { () => {}; } }
    macro_rules! kept { () => {}; }
}
)rust");
}

TEST(RustNames, WellKnownGlobsAndDerivesHideNoMistake) {
  expect_in_crate(R"rust(
use std::io::prelude::*;
/// [`BufRead`], [`only_a_test`], [`Gone`]
                  ^^^^^^^^^^^^^ unresolved-ref
                                   ^^^^^^ unresolved-ref
#[derive(Clone, Serialize)]
#[serde(default)]
pub struct Settings;
#[test]
fn only_a_test() {}
)rust");
}

TEST(RustNames, MacroUseWithAListImportsOnlyThose) {
  expect_in_crate(R"rust(//! [`shuffle`], [`Gone`]
                  ^^^^^^ unresolved-ref
#[macro_use(shuffle)]
extern crate vectors;
)rust");
  expect_in_crate("//! [`AnyDerive`]\n#[macro_use]\nextern crate vectors;\n");
}

TEST(RustNames, PastTheLimitOnMacroExpansionANameIsUnknown) {
  std::string source = "macro_rules! big { ($($t:tt)*) => { ";
  for (int i = 0; i < 2000; ++i) {
    source += "word ";
  }
  source += "}; }\npub mod first { /*! [`super::first::Gone`] */ big!(); }\n";
  for (int i = 0; i < 500; ++i) {
    source += "mod m" + std::to_string(i) + " { big!(); }\n";
  }
  source += "pub mod last { /*! [`super::last::Gone`] */ big!(); }\n";
  const Project project{{"Cargo.toml", demo_manifest}, {"src/lib.rs", source}};
  EXPECT_EQ(project.findings(), Lines{"src/lib.rs:2:22 unresolved-ref `super::first::Gone`"});
}

TEST(RustNames, CfgIfChoosesOneBranch) {
  const Project project{{"Cargo.toml", demo_manifest}, {"src/lib.rs", R"(cfg_if! {
  if #[cfg(windows)] { /** x[1] */ pub fn first() {} }
  else if #[cfg(unix)] { /** x[2], [`second`] */ pub fn second() {} }
  else { /** x[3] */ pub fn third() {} }
})"}};
  EXPECT_EQ(project.findings(), (Lines{"src/lib.rs:2:30 unescaped-brackets 1 (note)",
                                       "src/lib.rs:3:32 unescaped-brackets 2",
                                       "src/lib.rs:4:16 unescaped-brackets 3 (note)"}));
}

TEST(RustNames, DocsThatNeedAnotherFeatureOrPlatformGiveNotes) {
  const Project project{
      {"Cargo.toml", std::string(demo_manifest) + "[features]\ndefault = [\"a\"]\na = [\"b\"]\n"},
      {"src/lib.rs", "/// x[1]\n#[cfg(feature = \"b\")] pub fn on() {}\n"
                     "/// x[2]\n#[cfg(feature = \"c\")] pub fn off() {}\n"
                     "/// x[3]\n#[cfg(windows)] pub fn elsewhere() {}\n"}};
  EXPECT_EQ(project.findings(), (Lines{"src/lib.rs:1:7 unescaped-brackets 1",
                                       "src/lib.rs:3:7 unescaped-brackets 2 (note)",
                                       "src/lib.rs:5:7 unescaped-brackets 3 (note)"}));
}

TEST(RustNames, SuggestThePathThatWouldWork) {
  const Project project{{"Cargo.toml", demo_manifest}, {"src/lib.rs", R"(
pub mod net { pub struct Socket; }
/// [`Socket`], [`net::Sokcet`], [`Parsr`], [`width`], [`demo::net`], [`Parser()`]
pub struct Parser { pub width: u8 }
)"}};
  Lines suggestions;
  for (const Reported& finding : project.report()) {
    suggestions.push_back(finding.suggestion);
  }
  EXPECT_EQ(suggestions, (Lines{"`crate::net::Socket`", "`net::Socket`", "`Parser`",
                                "`Self::width`", "`crate::net`", "`Parser`"}));
}

TEST(RustNames, ThePreludeFollowsTheEditionAndNoStd) {
  expect_findings(
      Project{{"Cargo.toml", "[package]\nname = \"old\"\n"}}, "src/lib.rs",
      R"(//! [`TryFrom`], [`Vec`], [`std::mem`], [`core::mem`], [`a::Thing`], [`a::Gone`]
     ^^^^^^^^^ unresolved-ref
                  ^^^^^ unresolved-ref
                           ^^^^^^^^^^ unresolved-ref
                                                                      ^^^^^^^^^ unresolved-ref
#![no_std]
pub mod a { pub use b::*; }
mod b { pub struct Thing; }
)");
}

TEST(RustNames, ImportsThatFormACycleEnd) {
  expect_in_crate(R"(//! [`a::B`], [`b::A`], [`a::Gone`]
                         ^^^^^^^^^ unresolved-ref
pub mod a { pub use crate::b::*; pub struct A; }
pub mod b { pub use crate::a::*; pub struct B; }
#[path = "lib.rs"] mod again;
)");
}

} // namespace
} // namespace doclint::testing
