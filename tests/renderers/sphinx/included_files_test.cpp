#include "documents.h"

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

TEST(SphinxIncludedFiles, EachLinkCountsOnce) {
  for (const std::string name : {"CHANGES.rst", "CHANGES.inc", "docs/part.rst"}) {
    const std::string include = ".. include:: ../" + name + "\n";
    const Project project{{"docs/conf.py", ""},
                          {"docs/index.rst", include + "\n.. py:function:: fire()\n"},
                          {"docs/news.rst", include},
                          {name, ":func:`fire` :doc:`news` :js:func:`cool`\n"}};
    const Output output = project.run();
    EXPECT_THAT(output.out + output.err, HasSubstr("4 links hold, 1 could not be judged")) << name;
  }
}

TEST(SphinxIncludedFiles, ALinkIsDeadIfItIsOnOnePage) {
  const Project project{{"docs/conf.py", ""},
                        {"docs/index.rst", ".. include:: ../README.rst\n"},
                        {"docs/logo.png", "picture"},
                        {"docs/both.png", "picture"},
                        {"both.png", "picture"},
                        {"top.png", "picture"},
                        {"README.rst", ".. image:: logo.png\n.. image:: both.png\n"
                                       ".. image:: top.png\n.. image:: none.png\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"logo.png", "top.png", "none.png"}));
}

TEST(SphinxIncludedFiles, APartThatNoPageIncludesIsStillCounted) {
  const Project project{{"docs/conf.py", ""},
                        {"docs/index.rst", ".. include:: ../CHANGES.rst\n   :end-before: Older\n"},
                        {"CHANGES.rst", ":doc:`index`\n\nOlder\n\n:func:`fire`\n"}};
  EXPECT_EQ(reported_targets(project, {"--show-unjudged"}), Lines{"fire (note)"});
}

} // namespace
} // namespace doclint::testing
