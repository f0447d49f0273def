#include "crates.h"

#include "doclint/base/strings.h"
#include "doclint/syntax/rust/comments.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(RustDocs, PointAtTheColumnInEveryForm) {
  expect_in_crate(R"rust(//! Inner a[0].
            ^ unescaped-brackets
/*! Block é[1]. */
            ^ unescaped-brackets
#![doc = "Tab\t\"b\"\u{e9}[2] https://example.org/a."]
                           ^ unescaped-brackets
                              ^^^^^^^^^^^^^^^^^^^^^ bare-url
#[doc = concat!("One [`Gone`]", " and c[3]")]
                      ^^^^^^ unresolved-ref
                                        ^ unescaped-brackets
#[doc = "Continued \
         d[4]"]
           ^ unescaped-brackets
pub fn f<'a>(_: &'a u8) -> char { '"' }
/// After a quote in a character: e[5], but `e[6]`.
                                    ^ unescaped-brackets
pub fn g() {}
)rust");
}

TEST(RustDocs, TellProseFromMistypedLinks) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"buf[i]", "unescaped-brackets"},      {"[in]", "unescaped-brackets"},
      {"[out]", "unescaped-brackets"},       {"[1,16]", "unescaped-brackets"},
      {"[device]", "unescaped-brackets"},    {"buf[MAX_LEN]", "unescaped-brackets"},
      {"m[row][col]", "unescaped-brackets"}, {"#[no_mangle]", "unescaped-brackets"},
      {"[RFC7231]", "unescaped-brackets"},   {"[me@example.org]", "unescaped-brackets"},
      {"[`buf`]", "unresolved-ref"},         {"[Missing]", "unresolved-ref"},
      {"[parze]", "unresolved-ref"},         {"[read_all]", "unresolved-ref"},
      {"[a::b]", "unresolved-ref"},          {"[gone()]", "unresolved-ref"},
      {"[Vec:new]", "unresolved-ref"},       {"[the spec][1]", "unresolved-ref"},
      {"[text](gone)", "unresolved-ref"},    {"[spec][]", "unresolved-ref"},
  };
  std::string source = "pub fn parse() {}\n";
  for (const auto& [text, rule] : cases) {
    source += "/// See " + text + " here.\npub fn f() {}\n";
  }
  const std::vector<Reported> findings =
      Project{{"Cargo.toml", demo_manifest}, {"src/lib.rs", source}}.report();
  ASSERT_EQ(findings.size(), cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_EQ(findings[i].rule, cases[i].second) << cases[i].first;
    EXPECT_EQ(findings[i].has_fix, cases[i].second == "unescaped-brackets") << cases[i].first;
  }
}

TEST(RustDocs, ALabelWhoseDefinitionIsMisplacedIsNotEscaped) {
  const std::string source = "/// See [1].\n/// [1]: https://example.org/a\npub fn f() {}\n";
  const Project project{{"Cargo.toml", demo_manifest}, {"src/lib.rs", source}};
  EXPECT_EQ(project.report().at(0).help, "a definition needs a blank line above it");
  project.run({"--fix"});
  EXPECT_EQ(project.read("src/lib.rs"), source);
}

TEST(RustDocs, AFileOutsideAnyCrateGetsTheChecksThatNeedNoScope) {
  expect_findings("a.rs", R"(/// Reads buf[i] for [`Anything`], [crate::Far] and [word].
              ^ unescaped-brackets
/// See https://example.org/a.
        ^^^^^^^^^^^^^^^^^^^^^ bare-url
pub fn f() {}
#[allow(rustdoc::bare_urls)]
/// See https://example.org/b.
pub fn g() {}
)");
}

TEST(RustDocs, TextThatAMacroSuppliesMayDefineALabel) {
  const Project project{{"Cargo.toml", demo_manifest},
                        {"src/lib.rs", "/// See [`Label`].\n#[doc = links!()]\npub fn f() {}\n"}};
  EXPECT_EQ(project.findings(), Lines{});
}

TEST(RustDocs, ADefinitionCountsOnlyIfItsConditionMayHold) {
  expect_in_crate(R"(/// See [`Extra`].
         ^^^^^^^ unresolved-ref
///
#[cfg_attr(feature = "x", doc = "[`Extra`]: https://example.org/x")]
pub fn f() {}
/// See [`Extra`].
///
#[cfg_attr(doc_cfg, doc = "[`Extra`]: https://example.org/x")]
pub fn g() {}
)");
}

TEST(RustDocs, AreReadAsPeopleSaveThem) {
  const Project project{
      {"Cargo.toml", "\xEF\xBB\xBF[package]\r\nname = \"demo\"\r\n"},
      {"src/lib.rs", "\xEF\xBB\xBF//!\tSee [`Gone`]\r\n#[path = \"é b.RS\"]\r\npub mod b;"},
      {"src/é b.RS", "#[doc = \"a\\r\\n\\r\\nb[0]\"]\r\npub fn f() {}"}};
  EXPECT_EQ(project.findings(), (Lines{"src/lib.rs:1:10 unresolved-ref `Gone`",
                                       "src/é b.RS:1:21 unescaped-brackets 0"}));
}

TEST(RustDocs, NestingPastTheLimitIsRefusedAndCostsNoOtherFinding) {
  std::string source = "/// a[0]\npub fn f() {}\n";
  for (int i = 0; i < 3000; ++i) {
    source += "pub mod m {";
  }
  const std::vector<Reported> findings = Project{{"a.rs", source}}.report();
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].rule, "unescaped-brackets");
  EXPECT_EQ(findings[1].rule, "unreadable-file");
}

TEST(RustComments, AreFoundOutsideLiteralsOnly) {
  constexpr std::string_view source =
      "// a\nconst S: &str = \"// b\"; /* c /* d */ */\n/// e\n#[doc = \"f\"]\nfn g() {}";
  Lines comments;
  for (const Span span : rust_comment_spans(source)) {
    comments.emplace_back(span.in(source));
  }
  EXPECT_EQ(comments, (Lines{"// a", "/* c /* d */ */", "/// e"}));
  const std::vector<MappedText> docs = rust_doc_texts(source);
  ASSERT_EQ(docs.size(), 1U);
  EXPECT_EQ(docs[0].text(), "e\nf\n");
  EXPECT_EQ(docs[0].to_file(2, 3).in(source), "f");
}

} // namespace
} // namespace doclint::testing
