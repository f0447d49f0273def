#include "doclint/base/strings.h"
#include "support/project.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>

namespace doclint::testing {
namespace {

/// Separated by `¦`.
constexpr std::string_view fragments =
    "a[0]¦[in]¦[1,16]¦m[0][1]¦[1][]¦[[2]]¦f[i](x)¦\\[3\\]¦[¦]¦(¦)¦*¦**¦_¦`¦`b[4]`¦!¦:¦.¦,¦<¦>¦"
    "word¦word¦é¦\t¦&amp;¦https://example.org¦https://example.org/a_(b)¦[https://example.org/c]¦"
    "https://example.org/d[5]¦https://example.org/e\\_f¦<https://example.org/g>¦"
    "[text](https://example.org/h)¦[text](gone.md)";

class DocumentMaker {
public:
  explicit DocumentMaker(unsigned seed) : random_(seed) {}

  std::string markdown() { return paragraphs({"", "", "- ", "> ", "# "}); }
  std::string rst() { return paragraphs({"", "", "- "}); }

  std::string rust() {
    std::string text = "//! " + line() + "\n/*! " + line() + " */\n#![doc = " + quoted() + "]\n";
    text += "/// " + line() + "\n/// " + line() + "\npub fn a() {}\n";
    text += "/**\n * " + line() + "\n */\npub fn b() {}\n";
    text += "#[doc = " + quoted() + "]\n#[doc = r#\"" + line() + "\"#]\npub fn c() {}\n";
    return text + "#[cfg_attr(doc, doc = " + quoted() + ")]\npub fn d() {}\n";
  }

  /// As some editor might save it.
  std::string saved(std::string text) {
    while (below(3) == 0 && text.ends_with('\n')) {
      text.pop_back();
    }
    text = below(2) == 0 ? replace_all(text, "\n", "\r\n") : text;
    return below(3) == 0 ? "\xEF\xBB\xBF" + text : text;
  }

private:
  // The standard's distributions differ between libraries; the engine does not.
  std::size_t below(std::size_t bound) { return random_() % bound; }

  std::string line() {
    std::string text = "x ";
    for (std::size_t count = 1 + below(6); count > 0; --count) {
      text.append(parts_[below(parts_.size())]).append(below(4) == 0 ? "" : " ");
    }
    return text;
  }

  std::string quoted() { return '"' + replace_all(line(), "\\", "\\\\") + '"'; }

  std::string paragraphs(const Lines& marks) {
    std::string text;
    for (int i = 0; i < 6; ++i) {
      const std::string& mark = marks[below(marks.size())];
      text += mark + line() + "\n";
      text += mark.empty() && below(2) == 0 ? line() + "\n\n" : "\n";
    }
    return text;
  }

  std::mt19937 random_;
  std::string separated_ = replace_all(fragments, "¦", "\n");
  std::vector<std::string_view> parts_ = split(separated_, '\n');
};

/// What no fix may add, remove or move.
std::string without_markup(std::string text) {
  std::erase_if(text, [](char c) { return contains("\\<>[]()`_ ", c); });
  return text;
}

/// Positions move, so findings are compared by file, line, rule and target.
Lines unfixable(const std::vector<Reported>& report) {
  Lines findings;
  for (const Reported& finding : report) {
    if (!finding.has_fix) {
      findings.push_back(finding.path + ":" + std::to_string(finding.line) + " " + finding.rule +
                         " " + without_markup(finding.target));
    }
  }
  std::ranges::sort(findings);
  return findings;
}

class FixProperty : public ::testing::TestWithParam<std::string> {
protected:
  FixProperty() {
    for (unsigned seed = 0; seed < 150; ++seed) {
      DocumentMaker maker(seed);
      const std::string& extension = GetParam();
      const std::string name = "f" + std::to_string(seed) + "." + extension;
      originals_[name] = maker.saved(extension == "md"   ? maker.markdown()
                                     : extension == "rs" ? maker.rust()
                                                         : maker.rst());
      fixed_.write(name, originals_[name]);
      patched_.write(name, originals_[name]);
    }
  }

  std::map<std::string, std::string> originals_;
  Project fixed_;
  Project patched_;
};

TEST_P(FixProperty, RemovesItsFindingsAddsNoneAndKeepsTheRest) {
  const std::vector<Reported> before = fixed_.report({"--strict"});
  ASSERT_GT(std::ranges::count_if(before, &Reported::has_fix), 300);
  const std::vector<Reported> after = fixed_.report({"--strict", "--fix"});
  EXPECT_EQ(std::ranges::count_if(after, &Reported::has_fix), 0);
  Lines added;
  std::ranges::set_difference(unfixable(after), unfixable(before), std::back_inserter(added));
  EXPECT_EQ(added, Lines{});

  EXPECT_EQ(fixed_.run({"--strict", "--diff"}).out, "");
  ASSERT_EQ(patched_.shell("doclint --strict --diff | git apply").exit_code, 0);
  for (const auto& [name, original] : originals_) {
    EXPECT_EQ(without_markup(fixed_.read(name)), without_markup(original)) << name;
    EXPECT_EQ(patched_.read(name), fixed_.read(name)) << name;
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, FixProperty, ::testing::Values("md", "rs", "rst"),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace doclint::testing
