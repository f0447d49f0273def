#include "doclint/syntax/yaml/yaml.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(Yaml, KeepsTagsAndTheLinesOfKeys) {
  const YamlValue root = parse_yaml("# é\na:\n  - !ENV [X, y]\nb: !!python/name:m.f\nc:\nd: ''\n");
  EXPECT_EQ(root["a"].line, 2U);
  EXPECT_EQ(root["a"].items.at(0).tag, "!ENV");
  EXPECT_EQ(root["a"].items.at(0).items.at(1).text, "y");
  EXPECT_FALSE(root["b"].is_null());
  EXPECT_TRUE(root["c"].is_null());
  EXPECT_FALSE(root["d"].is_null());
  EXPECT_TRUE(root["e"]["f"].is_null());
  EXPECT_TRUE(parse_yaml("# nothing\n").is_null());
}

TEST(Yaml, ExpandsAliasesAndMerges) {
  const YamlValue root = parse_yaml("a: &a {x: 1, y: 1}\nb: &b {x: 2}\nc: {y: 3, <<: [*b, *a]}\n");
  EXPECT_EQ(root["c"]["x"].text, "2");
  EXPECT_EQ(root["c"]["y"].text, "3");
}

TEST(Yaml, RefusesWhatIsMalformed) {
  for (const char* text : {"a: b: c", "a: [", "a: *b", "a: &a [*a]", "a: \xff"}) {
    EXPECT_THROW(parse_yaml(text), YamlError) << text;
  }
}

TEST(Yaml, StopsAtItsLimits) {
  EXPECT_NO_THROW(parse_yaml(std::string(max_yaml_depth, '[') + std::string(max_yaml_depth, ']')));
  EXPECT_THROW(parse_yaml(std::string(1'000'000, '[')), YamlError);
  std::string doubling = "a0: &a0 x\n";
  std::string deepening = doubling;
  for (int level = 1; level < 200; ++level) {
    doubling += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", level, level - 1);
    deepening += fmt::format("a{0}: &a{0} [*a{1}]\n", level, level - 1);
  }
  EXPECT_THROW(parse_yaml(doubling), YamlError);
  EXPECT_THROW(parse_yaml(deepening), YamlError);
}

} // namespace
} // namespace doclint::testing
