#include "doclint/base/strings.h"
#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) {
    all += text;
  }
  return all;
}

/// Far more than these inputs need, and far less than quadratic work on them would.
Output run_under_caps(const Project& project) {
#if defined(__clang__)
  const std::string memory; // its sanitizers reserve terabytes of address space
#else
  const std::string memory = "ulimit -v 2000000; ";
#endif
  return project.shell(memory + "ulimit -t 120; doclint -j1 --format concise");
}

struct Limits : ::testing::TestWithParam<std::string_view> {};

TEST_P(Limits, UnclosedMarkupAndDeepListsCostNoOtherFinding) {
  std::string list;
  for (std::size_t depth = 0; depth < 3000; ++depth) {
    list += std::string(2 * depth, ' ') + "- a\n";
  }
  const bool is_code = is_one_of(GetParam(), "a.rs a.h");
  for (const std::string& text : {repeated("[", 200'000), repeated("`a ", 200'000), list,
                                  repeated("<!-- doclint: ignore --> ", 20'000)}) {
    const Project project{
        {GetParam(), is_code ? "/// " + replace_all(text, "\n", "\n/// ") + "\nint f();\n" : text},
        {"z.md", "[a](gone.md)"}};
    const Output output = run_under_caps(project);
    EXPECT_EQ(output.exit_code, 1) << text.substr(0, 30) << output.err;
    EXPECT_TRUE(contains(output.out, "z.md:1:5")) << text.substr(0, 30);
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, Limits,
                         ::testing::Values("a.md", "a.rst", "a.html", "a.rs", "a.h"));

TEST(XmlLimits, EntitiesAreNotExpanded) {
  std::string entities = "<!ENTITY e0 'xxxxxxxxxx'>";
  for (int level = 1; level < 12; ++level) {
    entities += "<!ENTITY e" + std::to_string(level) + " '" +
                repeated("&e" + std::to_string(level - 1) + ";", 10) + "'>";
  }
  const Project project{{"index.xml", "<doxygenindex/>"},
                        {"a.xml", "<!DOCTYPE doxygen [" + entities +
                                      "]><doxygen><compounddef id='a'><para>&e11;</para>"
                                      "</compounddef></doxygen>"}};
  EXPECT_THAT(run_under_caps(project).out, ::testing::ContainsRegex("a.xml.*unreadable-file"));
}

TEST(TomlLimit, DeepKeysAreRefused) {
  const std::string key = "a" + repeated(".a", 200'000);
  const std::string shallow = "a" + repeated(".a", 150);
  for (const std::string& text :
       {key + " = 1", "[" + key + "]", "[[" + key + "]]", "b = {" + key + " = 1}",
        "b = " + repeated("{" + shallow + " = ", 150) + "1" + repeated("}", 150),
        "b = {c = '''x'''', " + key + " = 1}", "b = 'x\\'\n" + key + " = 1"}) {
    for (const char* name : {"Cargo.toml", "doclint.toml"}) {
      const Output output = Project{{name, text}, {"src/lib.rs", "//! [`Gone`]\n"}}.run();
      EXPECT_THAT(output.out + output.err, ::testing::HasSubstr("limit of 200 levels"))
          << name << ": " << text.substr(0, 20);
      EXPECT_THAT(output.exit_code, ::testing::AnyOf(1, 2));
    }
  }
}

TEST(TomlLimit, DotsInTextAndNumbersAreNoNesting) {
  const std::string dots = repeated(".", 1000);
  const Project project{{"Cargo.toml", "[package]\nname = 'a' # " + dots +
                                           "\ndescription = \"\\\"" + dots +
                                           "\"\n[package.metadata]\ntext = '''\n'" + dots +
                                           "'''\nnumbers = [" + repeated("1.5,", 1000) + "]\n"},
                        {"src/lib.rs", "//! Fine.\n"}};
  EXPECT_EQ(project.findings(), Lines{});
}

} // namespace
} // namespace doclint::testing
