#include "doclint/base/strings.h"
#include "projects.h"

#include <set>

namespace doclint::testing {
namespace {

std::string last_word_of(std::string_view name) {
  return std::string(name.substr(name.rfind('.') + 1));
}

TEST(PythonNames, AgreeWithSphinx) {
  const Project project;
  project.copy_fixture("renderers/sphinx/autodoc");
  std::set<std::string> ours;
  for (const Reported& finding : project.report()) {
    EXPECT_EQ(finding.level, "error") << finding.message;
    ours.insert(last_word_of(finding.target));
  }
  const Output sphinx =
      project.shell("sphinx-build -n -q -N -b html docs .site 2>&1 | sed -nE "
                    "-e 's/.*target not found: ([[:alnum:]_.]+).*/\\1/p' "
                    "-e \"s/.*failed to import ([a-z]* ?')?([[:alnum:]_.]*[[:alnum:]]).*/\\2/p\" "
                    "-e 's/.*attribute ([[:alnum:]_]+) (in object|is listed) .*/\\1/p'");
  std::set<std::string> theirs;
  for (const std::string_view name : split(trim(sphinx.out), '\n')) {
    theirs.insert(last_word_of(name));
  }
  EXPECT_GT(ours.size(), 15U);
  EXPECT_EQ(ours, theirs);
}

TEST(PythonNames, ComeFromEveryKindOfStatement) {
  EXPECT_EQ(python_targets("import os.path as p, json\n"
                           "if p: a, (b, c) = 1, (2, 3)\n"
                           "else:\n"
                           "    async def d(): local = f'{p['x']:'>3}'\n"
                           "e: int\n"
                           "type F[T] = int\n"
                           "class G:\n"
                           "    __slots__ = ('h',)\n"
                           "    def __init__(this): this.i = other.j = 1\n"
                           "G.k = 1\n",
                           ":obj:`pkg.p` :obj:`pkg.json` :obj:`pkg.c` :obj:`pkg.d` :obj:`pkg.e`\n"
                           ":obj:`pkg.F` :obj:`pkg.G.h` :obj:`pkg.G.i` :obj:`pkg.G.k`\n"
                           ":obj:`pkg.local` :obj:`pkg.G.j` :obj:`pkg.os`\n"),
            (Lines{"pkg.local", "pkg.G.j", "pkg.os"}));
}

TEST(PythonNames, FollowImportsStubsAndLayouts) {
  const Project project{{"pyproject.toml", "[tool.setuptools.packages.find]\nwhere = ['code']\n"},
                        {"code/pkg/__init__.py", "from .a import *\nfrom . import b as c\n"},
                        {"code/pkg/a.py", "from . import *\n__all__ = ['x']\nx = y = 1\n"},
                        {"code/pkg/b.pyi", "def z(): ...\n"},
                        {"code/pkg/fast.pyx", ""},
                        {"docs/conf.py", autodoc_conf},
                        {"docs/index.rst",
                         ":obj:`pkg.x` :obj:`pkg.y` :obj:`pkg.c.z` :obj:`pkg.c.w`\n"
                         ":obj:`pkg.fast.any` :obj:`pkg.slow.any`\n"}};
  EXPECT_EQ(python_targets(project), (Lines{"pkg.y", "pkg.c.w", "pkg.slow.any"}));
}

TEST(PythonNames, OfOnePackageMayComeFromSeveralDistributions) {
  const Project project{{"src/pkg/__init__.py", ""},
                        {"addon/pyproject.toml", ""},
                        {"addon/pkg/extra.py", "x = 1\n"},
                        {"docs/conf.py", autodoc_conf},
                        {"docs/index.rst", ":obj:`pkg.extra.x` :obj:`pkg.extra.y`\n"}};
  EXPECT_EQ(python_targets(project), Lines{"pkg.extra.y"});
}

TEST(PythonNames, OfOtherPackagesAreNotJudged) {
  EXPECT_EQ(python_targets("def f(): pass\n",
                           ".. autofunction:: pkg.f\n\n.. autofunction:: numpy.sum\n\n"
                           ":class:`dict` :func:`os.getcwd` :class:`numpy.ndarray` :mod:`numpy`\n"
                           ":class:`Gone`\n"),
            Lines{"Gone"});
}

TEST(PythonNames, NeedADescriptionOnlyUnderNitpicky) {
  const std::string code = "def f(): pass\ndef g(): pass\n";
  const std::string page = ".. autofunction:: pkg.f\n\n:func:`pkg.f` :func:`pkg.g`\n";
  EXPECT_EQ(python_targets(code, page), Lines{});
  EXPECT_EQ(python_targets(code, page, "nitpicky = True\n"), Lines{"pkg.g"});
  EXPECT_EQ(python_targets(code, page, "nitpicky = True\nextensions += ['mine']\n"),
            Lines{"pkg.g (note)"});
  EXPECT_EQ(
      python_targets(code, page, "nitpicky = True\nnitpick_ignore_regex = [('py:.*', '.*g')]\n"),
      Lines{});
}

TEST(PythonNames, InTheDefaultRoleMayBeProse) {
  EXPECT_EQ(python_targets("def f(): pass\n",
                           ".. autofunction:: pkg.f\n\n`word` `x + 1` `pkg.toml` `pkg.g` `.g`\n",
                           "default_role = 'py:obj'\n"),
            (Lines{"pkg.g", ".g"}));
}

TEST(PythonNames, AreFoundInMystToo) {
  const Project project{{"pkg/__init__.py", "def f(): pass\n"},
                        {"docs/conf.py", "extensions = ['sphinx.ext.autodoc', 'myst_parser']\n"},
                        {"docs/index.md",
                         "```{eval-rst}\n.. currentmodule:: pkg\n.. autofunction:: f\n```\n\n"
                         "{func}`f` {py:func}`text <pkg.f>` {any}`f` {func}`g` {any}`pkg.h`\n\n"
                         "```{py:function} by_hand()\n```\n\n{func}`pkg.by_hand`\n"}};
  EXPECT_EQ(python_targets(project), (Lines{"g", "pkg.h"}));
}

TEST(PythonNames, SurviveAConfPyThatOnlyReadsItsGlobals) {
  const std::string page = ".. autofunction:: pkg.f\n\n`pkg.g`\n";
  const std::string settings = "default_role = 'py:obj'\n";
  EXPECT_EQ(python_targets("def f(): pass\n", page,
                           settings + "if 'a' not in globals(): a = globals().get('b')\n"),
            Lines{"pkg.g"});
  EXPECT_EQ(python_targets("def f(): pass\n", page, settings + "globals().update(more)\n"),
            Lines{});
}

TEST(PythonNames, SuggestOnlyWhatWouldHold) {
  const Project project{
      {"pkg/__init__.py", "def send(): pass\ndef load(): pass\ndef spare(): pass\n"
                          "class Parcel:\n    def weigh(self): pass\n"},
      {"docs/conf.py", "extensions = ['sphinx.ext.autodoc', 'sphinx.ext.autosummary']\n"},
      {"docs/index.rst", ":func:`pkg.sprae`\n\n.. autofunction:: pkg.send\n\n"
                         ":func:`~pkg.sned()` :meth:`it <.Parcle.weigh>`\n\n"
                         ".. autofunction:: pkg.laod(x)\n\n.. currentmodule:: pkg\n\n"
                         ".. autoclass:: Parcel\n   :members: weigh\n\n"
                         ".. autoclass:: Parcel\n   :members: wiegh\n\n"
                         ".. autosummary::\n\n   ~Parcel.weihg\n"}};
  EXPECT_EQ(apply_suggestions(project),
            (Lines{"", "~pkg.send()", ".Parcel.weigh", "pkg.load(x)", "weigh", "~Parcel.weigh"}));
  EXPECT_EQ(python_targets(project), Lines{"pkg.sprae"});
}

} // namespace
} // namespace doclint::testing
