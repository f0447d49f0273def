#include "origins.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(MarkdownTrace, ChoosesByThePageAndTheOrderOfLinks) {
  const Project project{
      {"docs/index.md", "[a](gone.html)\n\n[b](gone.html) ![c][c]\n\n[c]: c.png\n"},
      {"docs/more.md", "[a](gone.html)\n"}};
  project.shell("mkdir out; for p in index more; do cmark-gfm docs/$p.md >out/$p.html; done");
  EXPECT_EQ(origins(project, "out", "docs"),
            (Lines{"c.png docs/index.md:5:6", "gone.html docs/index.md:1:5",
                   "gone.html docs/index.md:3:5", "gone.html docs/more.md:1:5"}));
}

TEST(MarkdownTrace, ListsCandidatesRatherThanGuess) {
  const Project project{{"docs/a.md", "See [it](gone.html).\n"},
                        {"docs/b.md", "See [it](gone.html).\n"}};
  project.shell("mkdir out; cmark-gfm docs/a.md >out/all.html");
  EXPECT_EQ(origins(project, "out", "docs"),
            Lines{"gone.html it may come from docs/a.md:1, docs/b.md:1"});
}

TEST(MarkdownTrace, GivesNoOriginForALinkThatWasEditedAway) {
  const Project project{{"docs/index.md", "See [it](gone.html).\n"}};
  project.shell("mkdir out; cmark-gfm docs/index.md >out/index.html; echo Mended. >docs/index.md");
  EXPECT_THAT(origins(project, "out", "docs"), ElementsAre(HasSubstr("no source holds this link")));
}

} // namespace
} // namespace doclint::testing
