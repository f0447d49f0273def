// Notebooks as the documents of a Sphinx project.

#include "notebooks.h"

#include <set>

namespace doclint::testing {
namespace {

constexpr std::string_view myst_nb = "extensions = ['myst_nb']\nmyst_heading_anchors = 2\n";
constexpr std::string_view nbsphinx = "extensions = ['nbsphinx', 'nbsphinx_link']\n"
                                      "nbsphinx_execute = 'never'\n";
constexpr std::string_view as_rst = R"({"metadata": {"raw_mimetype": "text/restructuredtext"}})";

TEST(MystNb, ANotebookDefinesLabelsAndHeadings) {
  const Project project{
      {"conf.py", myst_nb},
      {"tour.ipynb",
       notebook_of({prose("(warm-up)="), prose("# The Tour\n{ref}`cool-down`"),
                    prose("(cut)=\n# Cut", R"({"metadata": {"tags": ["remove-cell"]}})"),
                    cell("code", "(in-code)=")})},
      {"index.md", "{ref}`warm-up` {ref}`cut` {ref}`in-code` {doc}`tour`\n"
                   "[a](tour.ipynb#the-tour) [b](tour.ipynb#The-Tour)\n"}};
  const Lines missing{"cut", "in-code", "tour.ipynb#The-Tour"};
  EXPECT_EQ(reported_targets(project, {"index.md"}), missing);
  EXPECT_EQ(project.findings({"tour.ipynb"}), Lines{"tour.ipynb:15:12 unresolved-ref cool-down"});
}

TEST(MystNb, CellsShareDefinitionsButNoOpenBlock) {
  const Project project{
      {"conf.py", myst_nb},
      {"a.ipynb", notebook_of({prose("[the first][far]\n```\n[a](code.md)"), prose("<!-- open"),
                               prose("[far]: a.ipynb\n\n[b](gone.md) {ref}`lost`")})}};
  EXPECT_EQ(reported_targets(project), (Lines{"gone.md", "lost"}));
}

TEST(MystNb, AFunctionForSlugsMayKeepTheSpellingOfAHeading) {
  const Project project{
      {"conf.py", std::string(myst_nb) + "myst_heading_slug_func = f\n"},
      {"a.ipynb",
       notebook_of({prose("# Boil, then Pour\n[a](#Boil,-then-Pour) [b](#boil-then-puor)")})}};
  EXPECT_EQ(reported_targets(project), Lines{"#boil-then-puor"});
}

TEST(MystNb, ShowsNoAttachment) {
  const Project project{
      {"conf.py", myst_nb},
      {"a.ipynb", notebook_of({prose("![](attachment:my%20plot.png)", with_attachment)})}};
  EXPECT_EQ(project.report().at(0).level, "warning");
}

TEST(MystNb, TwinsAreJudgedAlikeWhicheverIsBuilt) {
  const std::string text = "(top)=\n# Top\n\n{ref}`top` {ref}`lost` [a](#top) [b](#gone)\n";
  const Project project{{"a.ipynb", notebook_of({prose(text), cell("code", "f[a](b.c)")})},
                        {"a.md", "---\njupytext: {}\n---\n+++ {\"tags\": [\"x\"]}\n" + text +
                                     "```{code-cell}\nf[a](b.c)\n```\n"},
                        {"index.md", "[a](a.md#top) [b](a.ipynb#top)\n"}};
  for (const std::string excluded : {"", "'a.md'", "'a.ipynb'"}) {
    project.write("conf.py", std::string(myst_nb) + "exclude_patterns = [" + excluded + "]\n");
    EXPECT_EQ(reported_targets(project), (Lines{"lost", "#gone", "lost", "#gone"})) << excluded;
  }
}

TEST(MystNb, ANotebookThatNoExtensionReadsIsNoDocument) {
  const Project project{{"conf.py", "extensions = ['myst_parser']\n"},
                        {"a.ipynb", notebook_of({prose("(top)=\n# Top\n{ref}`text` [a](gone)")})},
                        {"index.md", "{ref}`top` {doc}`a`\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"gone", "top", "a"}));
}

TEST(MystNb, AnIllFormedNotebookMayDefineAnyLabel) {
  const Project project{{"conf.py", myst_nb}, {"a.ipynb", "{"}, {"index.md", "{ref}`top`\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"", "top (note)"}));
}

TEST(Nbsphinx, AgreesWithTheRealExtension) {
  const Project project{
      {"docs/conf.py", nbsphinx},
      {"docs/data.csv", ""},
      {"docs/plot.png", ""},
      {"outside.csv", ""},
      {"docs/far.nblink", R"({"path": "../far.ipynb"})"},
      {"far.ipynb", notebook_of({prose("# Far Away")})},
      {"docs/index.rst",
       "Front Page\n==========\n\n.. toctree::\n\n   tour\n   far\n\n"
       "`a <tour.ipynb#Set-Up>`__ `b <tour.ipynb#no-section>`__ :ref:`raw-label`\n"
       ":ref:`a <last-label>` :ref:`last-label`\n"
       ":ref:`/tour.ipynb#set-up` :ref:`/far.nblink` :ref:`hidden-label`\n"},
      {"docs/child.ipynb", notebook_of({prose("# Child")})},
      {"docs/tour.ipynb",
       notebook_of(
           {cell("raw", ".. _raw-label:\n\nTour\n====\n\n.. _last-label:", as_rst),
            prose("## Set Up"), cell("raw", ":doc:`index` :doc:`no-document`", as_rst),
            cell(
                "raw", ".. _hidden-label:\n\nHidden\n------",
                R"({"metadata": {"raw_mimetype": "text/restructuredtext", "nbsphinx": "hidden"}})"),
            prose("[a](index.rst#front-page) [k](tour.ipynb#Tour) [b](index.ipynb) "
                  "[c](far.nblink#Far-Away)\n"
                  "[d](data.csv) [e](no-file.csv) [f](../outside.csv) [g](no-page.ipynb)\n"
                  "<a id=\"inline-id\"></a> [h](tour.ipynb#inline-id) [i](#Set-Up)\n"
                  "![a](plot.png) ![b](no-plot.png) <img src=\"no-image.png\"> {ref}`text`\n\n"
                  "<div class=\"note\">\n[j](no-note.csv)\n</div>"),
            prose("![c](attachment:a.png)", R"({"attachments": {"a.png": {"image/png": "AAAA"}}})"),
            prose("[Child](child.ipynb)", R"({"metadata": {"nbsphinx-toctree": {}}})")})}};
  const Lines dead{"tour.ipynb#no-section", "last-label",           "hidden-label",
                   "no-document",           "no-file.csv",          "../outside.csv",
                   "no-page.ipynb",         "tour.ipynb#inline-id", "no-plot.png",
                   "no-image.png",          "no-note.csv"};
  EXPECT_EQ(reported_targets(project), dead);

  const Output built = project.shell("sphinx-build -q -N docs .site");
  ASSERT_EQ(built.exit_code, 0) << built.err;
  const std::vector<std::string_view> repeated = split(built.err, '\n');
  const std::set lines(repeated.begin(), repeated.end());
  EXPECT_EQ(std::ranges::count_if(lines, [](auto line) { return contains(line, "WARNING: "); }),
            std::ssize(dead))
      << built.err;
  for (const std::string& target : dead) {
    EXPECT_THAT(built.err, ::testing::HasSubstr(target));
  }
}

TEST(Nbsphinx, ALinkedNotebookIsJudgedFromItsNblinkToo) {
  const Project project{
      {"docs/conf.py", nbsphinx},
      {"docs/index.rst", ".. toctree::\n\n   tour\n   moved\n"},
      {"docs/tour.nblink", R"({"path": "../demo/tour.ipynb", "extra-media": ["../demo/img"]})"},
      {"docs/moved.nblink", R"({"path": "../demo/moved.ipynb"})"},
      {"demo/img/a.png", ""},
      {"demo/b.png", ""},
      {"demo/tour.ipynb", notebook_of({prose("![](img/a.png) ![](b.png) ![](c.png)")})}};
  EXPECT_EQ(reported_targets(project), (Lines{"b.png", "c.png", "moved"}));
  EXPECT_EQ(reported_targets(project, {"demo/tour.ipynb"}), (Lines{"b.png", "c.png"}));
}

TEST(Nbsphinx, ReadsJupytextFilesAsNotebooks) {
  const Project project{
      {"conf.py", std::string(nbsphinx) + "nbsphinx_custom_formats = {'.md': f, '.pct.py': f}\n"},
      {"b.pct.py", ""},
      {"a.md", "# Set Up\n\n[a](#Set-Up) [b](b.ipynb) [c](c.ipynb) {ref}`text`\n"},
      {"index.rst", ".. toctree::\n\n   a\n   b\n   b.pct.py\n   c\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"c.ipynb", "c"}));
}

TEST(Nbsphinx, ARawCellTakesSuppressionsOfRst) {
  const Project project{
      {"conf.py", nbsphinx},
      {"a.ipynb",
       notebook_of({cell("raw", ".. doclint: ignore\n\n:ref:`one`\n\n:ref:`two`", as_rst)})}};
  EXPECT_EQ(reported_targets(project), Lines{"two"});
}

TEST(Nbsphinx, LinksToSourcesNeedTheExtension) {
  const Project project{{"conf.py", nbsphinx}, {"b.rst", ""}, {"index.rst", "`b <b.rst>`_\n"}};
  EXPECT_EQ(reported_targets(project), Lines{});
  project.write("conf.py", "extensions = []\n");
  EXPECT_EQ(reported_targets(project), Lines{"b.rst"});
}

} // namespace
} // namespace doclint::testing
