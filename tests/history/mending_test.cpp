#include "doclint/base/paths.h"
#include "repository.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(Mending, LinksFollowAMovedFileInTheirOwnStyle) {
  const Repository project(
      {{"README.md",
        "\xEF\xBB\xBF[a](docs/set_up.md#steps) [b](./docs/set_up.md?plain=1)\r\n"
        "[c](/docs/set_up.md) [d](docs/set\\_up.md) <a href=\"docs/set_up.md\">e</a>\r\n"
        "[f] [old](never.md)\r\n\r\n[f]: docs/set_up.md"},
       {"docs/set_up.md", "# Steps\n\nGo [back](../README.md) to ![the start](img/a%20b.png).\n"},
       {"docs/img/a b.png", "picture"}});
  project.sh("mkdir -p manual/start; mv docs/set_up.md manual/start/");
  EXPECT_THAT(project.report({"--since", "HEAD"}).at(0).message,
              HasSubstr("docs/set_up.md was moved to manual/start/set_up.md"));
  project.mend();
  EXPECT_EQ(
      project.read("README.md"),
      "\xEF\xBB\xBF[a](manual/start/set_up.md#steps) [b](./manual/start/set_up.md?plain=1)\r\n"
      "[c](/manual/start/set_up.md) [d](manual/start/set\\_up.md) "
      "<a href=\"manual/start/set_up.md\">e</a>\r\n"
      "[f] [old](never.md)\r\n\r\n[f]: manual/start/set_up.md");
  EXPECT_EQ(project.read("manual/start/set_up.md"),
            "# Steps\n\nGo [back](../../README.md) to ![the start](../../docs/img/a%20b.png).\n");
}

TEST(Mending, LinksFollowAMovedDirectoryAndGetTheEscapesTheyNeed) {
  const Repository project({{"README.md", "[all](examples/) [one](examples/a/main.c)\n"},
                            {"examples/a/main.c", "int main() {}\n"},
                            {"examples/b/main.c", "int main() {}\n"}});
  project.sh("git mv examples 'my samples'");
  project.mend();
  EXPECT_EQ(project.read("README.md"), "[all](my%20samples/) [one](my%20samples/a/main.c)\n");
}

TEST(Mending, AFullUrlStaysOne) {
  const Repository project({{"README.md", "[a](https://example.org/tea/blob/main/docs/a.md#pot)\n"},
                            {"doclint.toml", "map-url = ['https://example.org/tea/blob/main=.']\n"},
                            {"docs/a.md", "# Pot\n"}});
  project.sh("mv docs manual");
  project.mend();
  EXPECT_EQ(project.read("README.md"), "[a](https://example.org/tea/blob/main/manual/a.md#pot)\n");
}

TEST(Mending, SphinxFollowsAMovedPageARenamedLabelAndARewordedTitle) {
  const Repository project(
      {{"docs/conf.py", ""},
       {"docs/index.rst",
        "Tea\n===\n\n.. toctree::\n\n   Pots <pot>\n\n:doc:`/pot` :ref:`lid-care`\n"
        "`Brewing`_\n\nBrewing\n-------\n\nWait.\n"},
       {"docs/pot.rst", ".. _lid-care:\n\nPot\n===\n\nWash the lid in warm water, and dry it "
                        "well before you put it away.\n\n.. image:: pot.png\n"},
       {"docs/pot.png", "picture"}});
  project.sh("cd docs; mkdir ware; sed s/lid-care/cleaning/ pot.rst >ware/teapot.rst; rm pot.rst;"
             "sed -i 's/^Brewing/Steeped/' index.rst");
  project.mend();
  EXPECT_EQ(
      project.read("docs/index.rst"),
      "Tea\n===\n\n.. toctree::\n\n   Pots <ware/teapot>\n\n:doc:`/ware/teapot` :ref:`cleaning`\n"
      "`Steeped`_\n\nSteeped\n-------\n\nWait.\n");
  EXPECT_THAT(project.read("docs/ware/teapot.rst"), HasSubstr(".. image:: ../pot.png"));
}

// Only the file and qualified name of the old target tell which of the two renamings to follow.
TEST(Mending, BreatheAndCppRolesFollowTheirOwnRenamedMember) {
  const auto page = [](const std::string& box, const std::string& can) {
    return ".. doxygenfunction:: ns::Box::" + box + "\n\n.. doxygenfunction:: ns::Can::" + can +
           "\n\n:cpp:func:`ns::Box::" + box + "` :cpp:func:`ns::Can::" + can + "`\n";
  };
  const Repository project(
      {{"Doxyfile", "INPUT = include\nGENERATE_XML = YES\n"},
       {"include/box.h", "namespace ns {\nstruct Box {\n  void open(int lid);\n};\n}\n"},
       {"include/can.h", "namespace ns {\nstruct Can {\n  void open(int lid);\n};\n}\n"},
       {"docs/conf.py", "extensions = ['breathe']\nbreathe_projects = {'a': '../xml'}\n"
                        "breathe_default_project = 'a'\n"},
       {"docs/index.rst", page("open", "open")}});
  project.sh("sed -i s/open/unlock/ include/box.h; sed -i s/open/pierce/ include/can.h");
  project.sh("doclint --since HEAD --fix --unsafe-fixes");
  EXPECT_EQ(project.read("docs/index.rst"), page("unlock", "pierce"));
}

TEST(Mending, ASitesNavigationAndRoutesFollowAMovedPage) {
  const Repository project(
      {{"mkdocs.yml", "site_name: Tea\nnav:\n  - index.md\n  - Pots: pot.md\n"},
       {"docs/index.md", "[a](pot.md#crème) <a href=\"pot/\">b</a>\n"},
       {"docs/pot.md", "# Pot\n\n## Lid {#crème}\n"}});
  project.sh("mkdir docs/ware; mv docs/pot.md docs/ware/");
  project.mend();
  EXPECT_THAT(project.read("mkdocs.yml"), HasSubstr("Pots: ware/pot.md\n"));
  EXPECT_EQ(project.read("docs/index.md"), "[a](ware/pot.md#crème) <a href=\"ware/pot/\">b</a>\n");
}

TEST(Mending, AHeadingIsFollowedOnlyIfItsSectionIsTheSame) {
  const Repository project({{"a.md", "[a](b.md#first-steps)\n"},
                            {"b.md", "# First steps\n\nOpen it.\n\n# Care\n\nWash it.\n"}});
  for (const std::string_view unlike : {"# Last words\n\nClose it.\n\n# Care\n\nWash it.\n",
                                        "# Care\n\nWash it.\n\n# Care\n\nOpen it.\n"}) {
    project.write("b.md", unlike);
    EXPECT_EQ(project.run({"--since", "HEAD", "--fix"}).exit_code, 1);
    EXPECT_EQ(project.read("a.md"), "[a](b.md#first-steps)\n");
  }
  project.write("b.md", "# Care\n\nWash it.\n\n# Getting `going`\n\nOpen it.\n");
  EXPECT_THAT(project.run({"--since", "HEAD", "--diff"}).out,
              HasSubstr("+[a](b.md#getting-going)\n"));
}

TEST(Mending, AFileWithTwoEqualCopiesIsNotFollowed) {
  const Repository project({{"a.md", "[a](b.md)\n"}, {"b.md", "# The same text\n"}});
  project.sh("cp b.md c.md; mv b.md d.md");
  EXPECT_FALSE(project.report({"--since", "HEAD"}).at(0).has_fix);
  project.sh("rm c.md");
  EXPECT_TRUE(project.report({"--since", "HEAD"}).at(0).has_fix);
}

TEST(UnsafeFixes, ApplyADidYouMeanOnlyOnRequest) {
  const Project project({{"a.md", "# Building\n\n[x](#biulding) [y](#other)\n"}});
  EXPECT_THAT(project.run({"--fix"}).out, HasSubstr("; --fix --unsafe-fixes would mend 1."));
  EXPECT_EQ(project.run({"--unsafe-fixes"}).exit_code, 2);
  EXPECT_THAT(project.findings({"--fix", "--unsafe-fixes"}),
              ElementsAre("a.md:3:20 dead-anchor #other"));
  EXPECT_EQ(project.read("a.md"), "# Building\n\n[x](#building) [y](#other)\n");
}

TEST(MendingProperty, AfterRandomMovesNoLinkThatHeldIsDead) {
  constexpr std::size_t pages = 12;
  const std::array<std::string_view, 5> folders{"", "a/", "a/b/", "c/", "c/é/"};
  for (unsigned seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto any_path = [&](std::size_t page) {
      return fmt::format("/{}{}-{}.md", folders.at(random() % folders.size()),
                         random() % 2 == 0 ? "page" : "note", page);
    };
    std::vector<std::string> paths(pages);
    std::ranges::generate(paths, [&, page = 0U]() mutable { return any_path(page++); });
    const Repository project;
    for (std::size_t page = 0; page < pages; ++page) {
      std::string text = fmt::format("# Part {0}\n\nAll about thing{0}.\n\n", page);
      for (int link = 0; link < 6; ++link) {
        const std::size_t to = random() % pages;
        const std::string relative = relative_path(paths[to], parent_of(paths[page]));
        text += fmt::format("[link{}x{}]({}#part-{})\n", page, link,
                            random() % 3 == 0 ? paths[to] : relative, to);
      }
      project.write(paths[page].substr(1), text);
    }
    project.commit();
    std::string moves = "mkdir -p a/b c/é";
    for (std::size_t page = 0; page < pages; page += 1 + random() % 2) {
      if (const std::string to = any_path(page); to != paths[page]) {
        moves += fmt::format("; mv .{} .{}", paths[page], to);
      }
    }
    project.sh(moves);
    ASSERT_FALSE(project.findings().empty());
    project.mend();
    EXPECT_THAT(project.findings(), IsEmpty());
    EXPECT_EQ(project.run({"--since", "HEAD", "--diff"}).out, "");
  }
}

} // namespace
} // namespace doclint::testing
