// An epilog or an included file is parsed once, and must still act as if each page held its text.

#include "documents.h"

namespace doclint::testing {
namespace {

TEST(SphinxSharedPart, SuppliesNamesToThePagesThatIncludeIt) {
  const Project project{{"conf.py", ""},
                        {"names.inc", ".. |kiln| replace:: oven\n.. _site: https://example.org\n"},
                        {"a.rst", ".. include:: names.inc\n\n|kiln| site_\n"},
                        {"b.rst", ".. include:: names.inc\n\n|kiln| site_\n"},
                        {"index.rst", "|kiln| site_\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"kiln", "site"}));
}

TEST(SphinxSharedPart, ClashesWithAPagesOwnTarget) {
  constexpr std::string_view conf = "rst_epilog = '.. _site: https://example.org/a'\n";
  EXPECT_EQ(reported_under(conf, "site_\n\n.. _site: https://example.org/b\n"), Lines{"site"});
  EXPECT_EQ(reported_under(conf, "site_\n\n.. _site: https://example.org/a\n"), Lines{});
}

TEST(SphinxSharedPart, HasItsPathsFollowedFromEachPage) {
  const Project project{{"conf.py", ""},
                        {"logo.inc", ".. image:: logo.png\n"},
                        {"logo.png", ""},
                        {"index.rst", ".. include:: logo.inc\n"},
                        {"sub/a.rst", ".. include:: ../logo.inc\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"logo.png"});
}

TEST(SphinxSharedPart, LeavesItsDefaultRoleBehind) {
  EXPECT_EQ(reported_under("rst_prolog = '.. default-role:: ref'\n", "`gone`\n"), Lines{"gone"});
}

} // namespace
} // namespace doclint::testing
