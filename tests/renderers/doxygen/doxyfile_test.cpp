#include "doclint/syntax/doxygen/doxygen.h"
#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

doxygen::Config config_of(std::string_view text) {
  doxygen::Config config{.path = "/Doxyfile"};
  doxygen::parse_doxyfile(config.path, text, config,
                          [](const std::string& name, doxygen::Config& including) {
                            if (name == "base") {
                              doxygen::parse_doxyfile("/base", "INPUT = lib\n", including, {});
                            }
                            return name == "base";
                          });
  return config;
}

TEST(Doxyfile, EachValueAndAliasKeepsItsPlace) {
  const std::string_view text =
      "@INCLUDE = base\nINPUT += \\\n  src\nALIASES = a=b \\\n  c{1}=\"\\ref \\1\"\n";
  const doxygen::Config config = config_of(text);
  EXPECT_FALSE(config.doubt);
  EXPECT_EQ(config.place_of("INPUT").offset, text.find("INPUT"));
  EXPECT_EQ(config.place_of("INPUT", 0).path, "/base");
  EXPECT_EQ(config.place_of("INPUT", 1).offset, text.find("src"));
  EXPECT_EQ(config.place_of("RECURSIVE").path, "/Doxyfile");
  EXPECT_EQ(doxygen::syntax_of(config).alias_places.at("c{1}").offset, text.find("c{1}"));
}

TEST(Doxyfile, TheFirstLineThatCannotBeReadIsTheCauseOfItsDoubt) {
  const std::string_view text = "INPUT = .\n@INCLUDE = gone\n@MORE@\n";
  const std::optional<Doubt> doubt = config_of(text).doubt;
  ASSERT_TRUE(doubt);
  EXPECT_EQ(doubt->reason, Reason::unread_text);
  EXPECT_EQ(doubt->cause.offset, text.find("@INCLUDE"));
  EXPECT_EQ(config_of("@MORE@\n").doubt->reason, Reason::computed_setting);
}

TEST(Doxyfile, OfSeveralProjectsTheOneWhoseInputHoldsAFileChecksIt) {
  const Project project{{"docs/one/Doxyfile", "INPUT = ../../one\n"},
                        {"docs/two/Doxyfile", "INPUT = ../../two\n"},
                        {"one/a.h", "/// \\page first First\n"}};
  expect_findings(project, "two/b.h", R"(/// \page second Second
/// \ref second \ref first
                     ^^^^^ unresolved-ref
)");
}

} // namespace
} // namespace doclint::testing
