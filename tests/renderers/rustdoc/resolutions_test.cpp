#include "crates.h"

#include "doclint/base/strings.h"
#include "doclint/engine/lint.h"
#include "doclint/fs/overlay.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <mutex>

namespace doclint::testing {
namespace {

/// How each link of `src/lib.rs` ends: "file key", "dead", or the reason with the text at its
/// cause.
Lines endings_in_crate(std::string_view source) {
  Overlay files;
  files.put("/p/Cargo.toml", std::string(demo_manifest) + "[dependencies]\nserde = \"1\"\n");
  files.put("/p/src/lib.rs", std::string(source));
  files.put("/p/src/net.rs", "pub struct Socket;\n");
  const auto ending_of = [&](const Resolution& resolution) -> std::string {
    if (const Target* target = resolution.target()) {
      return target->file + ' ' + target->key;
    }
    if (resolution.is_dead()) {
      return "dead";
    }
    const Place& cause = resolution.doubt()->cause;
    const std::string_view text = source.substr(cause.offset);
    return fmt::format("{}: {}", text_of(resolution.doubt()->reason).id,
                       cause.path.empty() ? "the link"
                       : cause.line != 0  ? fmt::format("{}:{}", cause.path, cause.line)
                                          : std::string(text.substr(0, text.find_first_of(";\n"))));
  };
  Lines endings;
  std::mutex mutex;
  Progress progress(false);
  lint({.working_directory = "/p", .checkout = "/p"}, FileTree(files), progress,
       [&](const CheckedFile& file) {
         const std::lock_guard lock(mutex);
         for (const ResolvedLink& resolved : file.links) {
           endings.push_back(ending_of(resolved.resolution.value()));
         }
       });
  return endings;
}

TEST(RustResolutions, APathLeadsToTheDeclarationBehindAReExport) {
  EXPECT_EQ(endings_in_crate("//! [`Plug`] [`net`] [`crate`] [`Gone`]\n"
                             "pub mod net;\npub use net::Socket as Plug;\n"),
            (Lines{"/p/src/net.rs demo::net::Socket", "/p/src/net.rs demo::net",
                   "/p/src/lib.rs demo", "dead"}));
}

TEST(RustResolutions, ADoubtNamesWhatMaySupplyTheName) {
  EXPECT_EQ(
      endings_in_crate(R"(
//! [`serde::de`] [`Read`] [`std::mem`] [`Real::any`] [`Made`] [`a::X`] [`b::X`] [`c::X`]
use std::io::Read;
pub type Real = (u8, u8);
macro_rules! make { ($($t:tt)*) => {}; }
make!(Made);
pub mod a { pub use serde::de::*; }
pub mod b { #[derive(Clone, Builder)]
  pub struct S; }
pub mod c { include!(env!("MADE")); }
)"),
      (Lines{"other-crate: /p/Cargo.toml:6", "other-crate: std::io::Read", "other-crate: the link",
             "type-member: type Real = (u8, u8)", "macro: make!(Made)", "other-crate: serde::de::*",
             "macro: Builder)]", R"(unread-text: include!(env!("MADE")))"}));
}

TEST(RustResolutions, ANoteNamesWhatKeepsItsDocsOutOfAPlainBuild) {
  EXPECT_EQ(endings_in_crate(R"(
#[cfg(windows)]
pub mod outer { /** [`Gone`] */ pub fn f() {} }
mod private { /** [`Gone`] */ pub fn g() {} }
#[cfg(feature = "g")]
pub use private::g;
pub mod open {
  /** [`crate::Gone`] */ impl crate::made::Type {}
}
pub mod made { generate!(); }
)"),
            (Lines{"conditional: cfg(windows)]", R"(conditional: cfg(feature = "g")])",
                   "macro: generate!()"}));
}

} // namespace
} // namespace doclint::testing
