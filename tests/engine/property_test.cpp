#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/core/format.h"
#include "support/project.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>

namespace doclint::testing {
namespace {

/// What a file of one format is made of. In a link, `N` becomes a number of its own.
struct Recipe {
  std::string_view extension;
  std::string_view line_start;
  std::string_view block_end;
  std::vector<std::string_view> links;
};

const std::vector<Recipe> recipes{
    {".md", "", "\n", {"[a](gN.md)", "![a](gN.png)", "[a](f0.md#gN)", "<a href='gN'>a</a>"}},
    {".html",
     "<p>",
     "",
     {"<a href=gN.html>a</a>", "<img src='gN.png'>", "<a href=f1.html#gN></a>"}},
    {".rst", "", "\n", {"`a <gN.html>`__", ":ref:`gN`", ":doc:`a <gN>`", "gN_", "|gN|"}},
    {".rs", "/// ", "fn fN() {}\n", {"[`crate::gN`]", "a[N]", "https://example.org/N"}},
    {".h", "/// ", "void fN();\n", {"\\ref gN", "[a](gN.html)", "<a href=\"gN.html\">a</a>"}},
};

using Tree = std::map<std::string, std::string>;

Tree random_tree(unsigned seed) {
  const std::vector<std::string_view> words{"word", "café", "日本語", "a\tb", "*em*", "😀"};
  std::mt19937 random(seed);
  int number = 0;
  Tree tree{{"conf.py", ""},
            {"Doxyfile", "FILE_PATTERNS = *.h\n"},
            {"Cargo.toml", "[package]\nname = 'a'\n[lib]\npath = 'f0.rs'\n"}};
  for (const Recipe& recipe : recipes) {
    for (int file = 0; file < 2; ++file) {
      std::string& text = tree[fmt::format("f{}{}", file, recipe.extension)];
      for (int block = 0; block < 4; ++block) {
        const auto add = [&](std::string_view part) {
          text += replace_all(part, "N", std::to_string(++number));
        };
        for (std::size_t lines = 1 + random() % 3; lines > 0; --lines) {
          text.append(recipe.line_start) += "A";
          for (std::size_t count = random() % 5; count > 0; --count) {
            const auto& choices = random() % 2 == 0 ? words : recipe.links;
            text += ' ';
            add(choices[random() % choices.size()]);
          }
          text += '\n';
        }
        add(replace_all(recipe.block_end, "fn ", "pub fn "));
      }
    }
  }
  tree["f0.rs"] += "pub mod f1;\n";
  return tree;
}

std::string characters_of(std::string_view line, int begin, int end) {
  std::string taken;
  int column = 1;
  for (std::size_t at = 0; at < line.size(); at += character_at(line, at).size, ++column) {
    if (column >= begin && column < end) {
      taken += line.substr(at, character_at(line, at).size);
    }
  }
  return taken;
}

struct Property : ::testing::TestWithParam<unsigned> {
  Tree tree = random_tree(GetParam());
  Project project;

  Property() {
    for (const auto& [name, text] : tree) {
      project.write(name, text);
    }
  }
};

TEST_P(Property, EveryPositionLiesOnItsTarget) {
  StringSet formats;
  for (const Reported& finding : project.report({"--strict"})) {
    const std::string_view line =
        split(tree.at(finding.path), '\n').at(static_cast<std::size_t>(finding.line) - 1);
    EXPECT_EQ(finding.end_line, finding.line);
    EXPECT_EQ(characters_of(line, finding.column, finding.end_column), finding.target) << line;
    formats.insert(finding.path.substr(2));
  }
  EXPECT_EQ(formats.size(), recipes.size());
}

TEST_P(Property, ThreadsAndFileOrderChangeNothing) {
  const std::string expected = project.run({"--format=json", "-j1"}).out;
  EXPECT_EQ(project.run({"--format=json", "-j7"}).out, expected);
  Lines names;
  std::ranges::transform(tree, std::back_inserter(names), &Tree::value_type::first);
  std::erase_if(names, [](const std::string& name) { return !format_of(name); });
  std::ranges::shuffle(names, std::mt19937(GetParam()));
  names.emplace_back("--format=json");
  EXPECT_EQ(project.run(names).out, expected);
}

TEST_P(Property, TheWayAFileIsSavedChangesNothing) {
  const Lines expected = project.findings({"--strict"});
  for (const auto& [name, text] : tree) {
    project.write(name, "\xEF\xBB\xBF" + replace_all(trim_right(text), "\n", "\r\n"));
  }
  EXPECT_EQ(project.findings({"--strict"}), expected);
}

TEST_P(Property, AFileAloneGetsWhatItGetsInAWholeRun) {
  Lines alone;
  for (const auto& [name, text] : tree) {
    std::ranges::copy(project.findings({name}), std::back_inserter(alone));
  }
  EXPECT_EQ(alone, project.findings());
}

INSTANTIATE_TEST_SUITE_P(Seeds, Property, ::testing::Range(1U, 5U));

TEST(AwkwardNames, AccentsSpacesAndUpperCaseExtensionsAreRead) {
  const Project project{{"mes données/A.MD", "[a](gone)"},
                        {"mes données/B.HTML", "<a href=gone>"},
                        {"mes données/C.RST", ".. image:: gone"},
                        {"mes données/D.RS", "/// a[0]\npub fn d() {}"},
                        {"mes données/E.HPP", "/// <a href=\"a<b\">e</a>\nvoid e();"},
                        {"mes données/F.XML", "<doxygen>"}};
  EXPECT_EQ(project.findings().size(), 6U);
}

} // namespace
} // namespace doclint::testing
