// The standard and math domains, MyST's variants, and the links of common extensions.

#include "documents.h"

namespace doclint::testing {
namespace {

TEST(SphinxObjects, AnOptionBelongsToItsProgram) {
  EXPECT_EQ(reported_under("", ".. program:: kiln fire\n\n.. option:: -t N, --top=N\n\n"
                               ":option:`-t` :option:`--top=3` :option:`--cone`\n\n"
                               ".. program:: None\n\n:option:`kiln fire --top` :option:`--top`\n"),
            (Lines{"--cone", "--top"}));
}

TEST(SphinxObjects, AVariableNeedsADescriptionOnlyUnderNitpicky) {
  const char* text =
      ".. envvar:: KILN_HOME\n\n:envvar:`KILN_HOME` :envvar:`PATH` :envvar:`KILN_HOM`\n";
  EXPECT_EQ(reported_under("", text), Lines{"KILN_HOM (note)"});
  EXPECT_EQ(reported_under("nitpicky = True\n", text), (Lines{"PATH", "KILN_HOM"}));
}

TEST(SphinxObjects, EquationsAndSettingsAreFoundInOtherDocuments) {
  const Project project{
      {"conf.py", "extensions = ['myst_parser']\n"},
      {"a.rst", ".. math:: x\n   :label: heat\n\n.. confval:: cone\n"},
      {"b.md", "$$\ny\n$$ (loss)\n"},
      {"index.rst", ":eq:`heat` :eq:`loss` :eq:`work` :confval:`cone` :confval:`glaze`\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"work", "glaze"}));
}

TEST(SphinxObjects, ConfPyAddsTypes) {
  const char* text = ".. setting:: CONE\n\n:setting:`CONE` :setting:`GLAZE` :issue:`3`\n";
  EXPECT_EQ(reported_under(
                "def setup(app):\n  app.add_crossref_type('setting', rolename='setting')\n", text),
            Lines{"GLAZE"});
  EXPECT_EQ(reported_under("", text), Lines{});
}

TEST(SphinxObjects, TheBodyOfAnAddedTypeIsChecked) {
  const char* text =
      ".. event:: fired (kiln)\n\n   :ref:`lost`\n\n:event:`fired` :event:`cooled`\n";
  EXPECT_EQ(
      reported_under("def setup(app):\n  app.add_object_type('event', 'event', '', parse)\n", text),
      (Lines{"lost", "cooled (note)"}));
  EXPECT_EQ(reported_under("", text), Lines{"lost (note)"});
}

TEST(SphinxObjects, AnExtensionsRoleMayNameWhatItsDirectiveDefines) {
  EXPECT_EQ(reported_under("extensions = ['homemade']\n",
                           ".. signal:: lit\n\n:signal:`lit` :signal:`cooled` :issue:`3`\n"),
            Lines{"cooled (note)"});
}

TEST(SphinxObjects, TheRolesOfOtherDomainsAreCounted) {
  const Project project{{"conf.py", ""},
                        {"index.rst", ":js:func:`run` :kbd:`Q` :js:func:`!off`\n"}};
  EXPECT_EQ(reported_targets(project, {"--show-unjudged"}), Lines{"run (note)"});
}

TEST(SphinxRoles, MustNotTouchAWord) {
  expect_findings("a.rst",
                  "Read:ref:`care` and :ref:`it`first, (:ref:`a`), :ref:`b`\\ s, :kbd:`c`s.\n"
                  "          ^^^^ wrong-link-syntax\n"
                  "                          ^^ wrong-link-syntax\n");
}

TEST(SphinxRoles, MayTouchAWordIfDocutilsIsToldSo) {
  const Project project{{"conf.py", ""}, {"index.rst", "Read:ref:`search`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"search"});
  EXPECT_FALSE(project.report().front().has_fix);
  project.write("docutils.conf", "[parsers]\ncharacter-level-inline-markup: yes\n");
  EXPECT_EQ(reported_targets(project), Lines{});
}

TEST(SphinxMyst, GivesSlugsDownToTheDepthThatIsSet) {
  const Project project{{"conf.py", "extensions = ['myst_parser']\nmyst_heading_anchors = 2\n"},
                        {"index.md", "# A\n\n## V 1.2\n\n### V 1.2.3\n\n### Plain\n\n"
                                     "[a](#v-12) [b](#v-123) [c](#v-1-2-3) [d](#plain)\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"#v-123"});
  project.write("conf.py", "extensions = ['myst_parser', 'homemade']\n");
  EXPECT_EQ(reported_targets(project), Lines{});
}

TEST(SphinxMyst, LinksToApiObjects) {
  const Project project{{"conf.py", "extensions = ['myst_parser']\n"},
                        {"api.rst", ".. py:function:: kiln.fire()\n\n.. js:function:: cool()\n"},
                        {"index.md", "[a](kiln.fire) [b](cool) [c](old-label)\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"cool (note)", "old-label"}));
}

TEST(SphinxMyst, MayBeLoadedUnseen) {
  const Project project{{"conf.py", "extensions = ['homemade']\n"},
                        {"index.rst", ".. toctree::\n\n   guide\n"},
                        {"guide.md", "[a](index) [b](lost.md)\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"lost.md"});
  project.write("index.rst", "Text.\n");
  EXPECT_EQ(reported_targets(project), (Lines{"index", "lost.md"}));
}

TEST(SphinxMyst, MayBeLoadedByAComputedListBesideADoxyfile) {
  const Project project{{"docs/conf.py", "for name in SETTINGS:\n  globals()[name] = load(name)\n"
                                         "extensions += ['sphinx.ext.todo']\n"},
                        {"docs/doxygen/Doxyfile", "INPUT = front.md\n"},
                        {"docs/doxygen/front.md", "# API\n"},
                        {"docs/index.md", "[a](./install/setup) [b](./install/lost)\n"},
                        {"docs/install/setup.rst", "Setup\n=====\n"}};
  EXPECT_THAT(reported_targets(project),
              ::testing::ElementsAre(::testing::StartsWith("./install/lost")));
}

TEST(SphinxMyst, RecommonmarkKeepsALinkWithAFragmentAsItIs) {
  const Project project{{"conf.py", "extensions = ['recommonmark']\n"},
                        {"index.md",
                         "# A\n\n[a](b.md) [b](b) [c](b.html#b) [d](b.md#b) [e](top)\n\n"
                         "```eval_rst\n.. _top:\n```\n"},
                        {"b.md", "# B\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"b.md#b"});
}

TEST(SphinxNavigation, IsCheckedInTheExternalToc) {
  const Project project{
      {"conf.py", "extensions = ['sphinx_external_toc']\n"},
      {"_toc.yml.in", "root: index\nentries:\n- file: a.rst\n- file: lost\n- glob: b/*\n"},
      {"index.rst", ""},
      {"a.rst", ""}};
  EXPECT_EQ(project.findings(),
            (Lines{"_toc.yml.in:4:9 unresolved-ref lost", "_toc.yml.in:5:9 unresolved-ref b/*"}));
}

TEST(SphinxNavigation, MakesAJupyterBookAProject) {
  const Project project{{"_config.yml", "title: A\n"},
                        {"_toc.yml", "format: jb-book\nroot: intro\n"},
                        {"intro.md", "(top)=\n# A\n\n[a](top) {ref}`lost`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"lost"});
}

TEST(SphinxNavigation, FollowsCardsAndButtons) {
  EXPECT_EQ(reported_under("extensions = ['sphinx_design']\n",
                           ".. card:: A\n   :link: index\n   :link-type: doc\n\n"
                           ".. card:: B\n   :link: lost\n   :link-type: ref\n\n"
                           ".. button-link:: gone.html\n"),
            (Lines{"lost", "gone.html"}));
}

TEST(SphinxNavigation, StartsARootedNameAnywhereAboveWithoutConfPy) {
  const Project project{
      {"a/b/index.rst", ".. toctree::\n\n   c\n\n:doc:`/a/b/c` :doc:`/b/c` :doc:`/a/b/lost`\n"},
      {"a/b/c.rst", ""}};
  EXPECT_EQ(reported_targets(project), Lines{"/a/b/lost"});
}

TEST(SphinxBuiltPage, ShowsTheReferencesThatGotNoLink) {
  const std::string body = "<a href='#'><span class=\"xref std std-term\">kiln</span></a>\n"
                           "<span class=\"xref std std-ref\">the glaze</span>\n"
                           "<span class=\"xref std std-term\">cone</span>\n"
                           "<code class=\"xref py py-func\"><span>run()</span></code>\n";
  const char* source = "A\n=\n\n:term:`kiln` :ref:`the glaze <glazing>` :term:`!cone`\n";
  const Project project{
      {"docs/index.rst", source},
      {"site/_sources/index.rst.txt", source},
      {"site/_static/documentation_options.js", ""},
      {"site/objects.inv", ""},
      {"site/other.html", body},
      {"site/index.html",
       "<script src=\"_static/documentation_options.js?v=1\"></script>\n" + body}};
  const std::vector<Reported> findings = project.report({"site", "--source", "docs"});
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].level, "error");
  EXPECT_EQ(findings[0].target, "the glaze");
  EXPECT_EQ(findings[0].origin, "docs/index.rst:4:31");
  EXPECT_THAT(project.run({"site"}).out, ::testing::HasSubstr("1 could not be judged"));
  EXPECT_THAT(project.findings({"site", "--show-unjudged"}),
              ::testing::Contains("site/index.html:5:31 unjudged-link run() (note)"));
}

TEST(SphinxBuiltPage, ShowsADownloadOrAnEquationThatGotNoLink) {
  const std::string page = "<link rel='stylesheet' href='_static/pygments.css'/>"
                           "<a href='#'><code class=\"xref download\">here.zip</code></a>"
                           "<code class=\"xref download\">gone.zip</code>";
  const Project project{{"_static/pygments.css", ""},
                        {"a.html", page + "<code class=\"xref eq\">euler</code>"},
                        {"book.xhtml", page}};
  EXPECT_EQ(reported_targets(project), (Lines{"gone.zip", "euler"}));
}

TEST(SphinxBuiltPage, MayRepeatItsTitleWithoutLinks) {
  const std::string term = "<span class=\"xref std std-term\">kiln</span>";
  const std::string head = "<link rel=stylesheet href=_static/pygments.css>";
  const std::string title = "<h1><a href='#'>" + term + "</a></h1>";
  const Project project{{"_static/pygments.css", ""}, {"a.html", head + "<li>" + term + title}};
  EXPECT_EQ(reported_targets(project), Lines{});
  project.write("a.html", head + title + term);
  EXPECT_EQ(reported_targets(project), Lines{"kiln"});
}

} // namespace
} // namespace doclint::testing
