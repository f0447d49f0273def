#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

/// The project has two dead links with a did-you-mean each, and only `rivalled` has a rival.
void expect_only_sole_applied(const Project& project, std::string_view file,
                              std::string_view mended, std::string_view rivalled) {
  const std::vector<Reported> before = project.report();
  ASSERT_EQ(before.size(), 2U);
  EXPECT_NE(before[0].suggestion, "");
  EXPECT_NE(before[1].suggestion, "");
  project.run({"--fix", "--unsafe-fixes"});
  EXPECT_THAT(project.read(file), ::testing::HasSubstr(std::string(mended)));
  const std::vector<Reported> after = project.report({"--show-unjudged"});
  ASSERT_EQ(after.size(), 1U);
  EXPECT_EQ(after[0].target, rivalled);
}

TEST(RivalledSuggestions, AnchorsOnGitHub) {
  const Project project(
      {{"a.md", "# Building\n# Step a\n# Step b\n\n[x](#biulding) [y](#step-c)\n"}});
  expect_only_sole_applied(project, "a.md", "(#building)", "#step-c");
}

TEST(RivalledSuggestions, FilesWithAnotherExtension) {
  const Project project({{"a.md", "![x](logo.jpeg) ![y](chart.jpeg)\n"},
                         {"logo.svg", ""},
                         {"chart.svg", ""},
                         {"chart.png", ""}});
  expect_only_sole_applied(project, "a.md", "(logo.svg)", "chart.jpeg");
}

TEST(RivalledSuggestions, ASlipAndAMove) {
  const Project project({{"a.md", "[x](setup.md) [y](guide.md)\n"},
                         {"old/setup.md", ""},
                         {"old/guide.md", ""},
                         {"guides.md", ""}});
  expect_only_sole_applied(project, "a.md", "(old/setup.md)", "guide.md");
}

TEST(RivalledSuggestions, PagesOfASite) {
  const Project project({{"mkdocs.yml", "site_name: a\n"},
                         {"docs/index.md", "[x](instal.md) [y](part-c.md)\n"},
                         {"docs/install.md", ""},
                         {"docs/part-a.md", ""},
                         {"docs/part-b.md", ""}});
  expect_only_sole_applied(project, "docs/index.md", "(install.md)", "part-c.md");
}

TEST(RivalledSuggestions, SphinxLabels) {
  const Project project({{"conf.py", ""},
                         {"index.rst", ".. _install:\n.. _part-a:\n.. _part-b:\n\nTitle\n=====\n\n"
                                       ":ref:`instal` :ref:`part-c`\n"}});
  expect_only_sole_applied(project, "index.rst", ":ref:`install`", "part-c");
}

TEST(RivalledSuggestions, SphinxDocuments) {
  const Project project({{"conf.py", ""},
                         {"index.rst", ":doc:`instal` :doc:`part-c`\n"},
                         {"install.rst", ""},
                         {"part-a.rst", ""},
                         {"part-b.rst", ""}});
  expect_only_sole_applied(project, "index.rst", ":doc:`install`", "part-c");
}

TEST(RivalledSuggestions, RustItemsInSeveralModules) {
  const Project project({{"Cargo.toml", "[package]\nname = \"a\"\n"},
                         {"src/lib.rs", "//! [`Kettel`] [`Spout`]\npub struct Kettle;\n"
                                        "pub mod a { pub struct Spout; }\n"
                                        "pub mod b { pub struct Spout; }\n"}});
  expect_only_sole_applied(project, "src/lib.rs", "[`Kettle`]", "`Spout`");
}

TEST(RivalledSuggestions, DoxygenNames) {
  const Project project({{"Doxyfile", "INPUT = .\n"},
                         {"a.h", "/// \\file\n\n/// A.\nclass Kettle {};\n/// B.\nclass PartA {};\n"
                                 "/// \\ref Kettel and \\ref PartC\nclass PartB {};\n"}});
  expect_only_sole_applied(project, "a.h", "\\ref Kettle", "PartC");
}

TEST(RivalledSuggestions, BuiltPagesAreNeverEdited) {
  const Project project({{"a.html", "<a id=building href=#biulding>x</a>"}});
  project.run({"--fix", "--unsafe-fixes"});
  EXPECT_EQ(project.report().at(0).suggestion, "#building");
}

} // namespace
} // namespace doclint::testing
