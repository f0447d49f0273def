#include "projects.h"

namespace doclint::testing {
namespace {

constexpr std::string_view all_members = ".. automodule:: pkg\n   :members:\n";

TEST(Docstrings, AreCheckedWhereTheyStand) {
  const Project project{{"docs/conf.py", autodoc_conf}, {"docs/index.rst", all_members}};
  for (const Lines& arguments : {Lines{}, Lines{"pkg/__init__.py"}}) {
    expect_findings(project, "pkg/__init__.py",
                    "def f():\n"
                    "    '''A \\'b\\' \\u00e9 :func:`f` :func:`gone`\n"
                    "                                       ^^^^ unresolved-ref\n"
                    "\n"
                    "    See :ref:`label` and [a](https://example.org).\n"
                    "              ^^^^^ unresolved-ref\n"
                    "                             ^^^^^^^^^^^^^^^^^^^ wrong-link-syntax\n"
                    "    '''\n"
                    "def _unshown():\n"
                    "    ''':func:`gone`'''\n"
                    "#: :func:`lost`\n"
                    "          ^^^^ unresolved-ref\n"
                    "x = 1\n",
                    arguments);
  }
}

TEST(Docstrings, TakeSuppressionComments) {
  EXPECT_EQ(python_targets("# doclint: ignore\n"
                           "@staticmethod\n"
                           "def a():\n"
                           "    ''':func:`one`'''\n"
                           "def b():\n"
                           "    ''':func:`two`\n"
                           "    '''  # noqa  # doclint: ignore\n"
                           "def c():\n"
                           "    '''C.\n\n"
                           "    .. doclint: ignore\n\n"
                           "    :func:`three`\n\n"
                           "    :func:`four`\n"
                           "    '''\n"
                           "x = '# doclint: ignore'\n"
                           "def d():\n"
                           "    ''':func:`five`'''\n",
                           all_members),
            (Lines{"four", "five"}));
}

TEST(Docstrings, HaveSectionsOnlyWithNapoleon) {
  const std::string code = "class A:\n    '''Has :attr:`coef_`.\n\n    Attributes\n    ----------\n"
                           "    coef_ : list\n        From :func:`gone`.\n    '''\n";
  EXPECT_EQ(python_targets(code, all_members, "extensions += ['sphinx.ext.napoleon']\n"),
            Lines{"gone"});
  EXPECT_THAT(python_targets(code, all_members), ::testing::Contains("coef_"));
}

TEST(Docstrings, DefineLabels) {
  EXPECT_EQ(
      python_targets("'''.. _first:\n\nA\n-\n'''\n"
                     "def f():\n    '''F.\n\n    .. _second:\n\n    Text.\n    '''\n",
                     ":ref:`first` :ref:`a <second>` :ref:`third`\n\n" + std::string(all_members)),
      Lines{"third"});
}

TEST(Docstrings, OfMembersShowIfASummaryTemplateAsksForThem) {
  const Project project{
      {"pkg/__init__.py", ""},
      {"pkg/a.py", "''':func:`one`'''\ndef f(): ':func:`two`'\n"},
      {"docs/conf.py", "extensions = ['sphinx.ext.autosummary']\n"
                       "templates_path = ['parts']\n"},
      {"docs/index.rst", ".. autosummary::\n   :toctree: api\n   :recursive:\n\n   pkg\n"}};
  EXPECT_EQ(python_targets(project), Lines{"one"});
  project.write("docs/parts/autosummary/module.rst",
                ".. automodule:: {{ fullname }}\n   :members:\n");
  EXPECT_EQ(python_targets(project), (Lines{"one", "two"}));
}

TEST(Docstrings, InMarkdownAreNotReadAsRst) {
  const std::string code = "def f(): '[a](https://example.org)'\n";
  const std::string setup = "def setup(app):\n    app.connect('autodoc-process-docstring', f)\n";
  EXPECT_EQ(python_targets(code, all_members, "import commonmark\n" + setup), Lines{});
  EXPECT_EQ(python_targets(code, all_members, setup), Lines{"https://example.org"});
}

TEST(Docstrings, KeepTheirPlacesWithCrlfAndAByteOrderMark) {
  const Project project{{"docs/conf.py", autodoc_conf},
                        {"docs/index.rst", all_members},
                        {"pkg/__init__.py", "\xEF\xBB\xBF"
                                            "def é():\r\n\tr'''É.\r\n\r\n"
                                            "\té :func:`é` :func:`gone`'''"}};
  EXPECT_EQ(project.findings(), Lines{"pkg/__init__.py:4:21 unresolved-ref gone"});
}

TEST(Docstrings, ThatNoPageShowsChangeNothing) {
  const Project project{{"README.md", "# A\n"}};
  const std::string before = project.run().out;
  project.write("pkg/__init__.py", "''':func:`gone`'''  # doclint: ignore\n");
  EXPECT_EQ(project.run().out, before);
}

} // namespace
} // namespace doclint::testing
