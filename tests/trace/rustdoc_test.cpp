#include "origins.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

TEST(RustdocTrace, LeadsToTheCommentOfTheItem) {
  const Project project{{"Cargo.toml", "[package]\nname = 'pool'\nedition = '2021'\n"},
                        {"README.md", "# Pool\n\nRead the [story](story.html).\n"},
                        {"src/lib.rs", "#![doc = include_str!(\"../README.md\")]\n"
                                       "/// See [notes](notes.html).\n"
                                       "pub struct Pool;\n"
                                       "impl Pool {\n"
                                       "    /// See [notes](notes.html).\n"
                                       "    pub fn take() {}\n"
                                       "    #[doc = \"See [notes](notes.html).\"]\n"
                                       "    pub fn give() {}\n"
                                       "}\n"}};
  const Output built = project.shell("rustdoc --crate-name pool --edition 2021 src/lib.rs -o out");
  ASSERT_EQ(built.exit_code, 0) << built.err;
  EXPECT_THAT(origins(project, "out/pool", "."),
              ::testing::IsSupersetOf({"notes.html src/lib.rs:2:17", "notes.html src/lib.rs:5:21",
                                       "notes.html src/lib.rs:7:26", "story.html README.md:3:18"}));
}

} // namespace
} // namespace doclint::testing
