// Each cause of doubt, with a name that it excuses and the nearest one that it must not.

#include "projects.h"

namespace doclint::testing {
namespace {

constexpr std::string_view documents_f = ".. autofunction:: pkg.f\n\n";

Lines targets_beside_f(std::string_view page, std::string_view settings) {
  return python_targets("def f(size): pass\ndef g(): pass\n",
                        std::string(documents_f) + std::string(page) + "\n", settings);
}

TEST(PythonDoubts, AForeignBaseReachesTheClassesThatDeriveFromIt) {
  EXPECT_EQ(python_targets("import other\nclass A(other.Base): pass\nclass B(A): pass\n"
                           "class C(dict): pass\n",
                           ":meth:`pkg.B.x` :meth:`pkg.C.keys` :meth:`pkg.C.x` :func:`pkg.x`\n"),
            (Lines{"pkg.C.x", "pkg.x"}));
}

TEST(PythonDoubts, AGetattrThatSpellsItsNamesReachesThose) {
  EXPECT_EQ(python_targets("class A: pass\ndef __getattr__(name):\n"
                           "    if name == 'Old': return A\n    raise AttributeError(name)\n",
                           ".. autoclass:: pkg.A\n\n"
                           ":obj:`pkg.Old` :meth:`.Old.f` :obj:`pkg.New` :meth:`.New.f`\n"),
            (Lines{"pkg.New", ".New.f"}));
}

TEST(PythonDoubts, CodeThatOpensAModuleDoesNotOpenItsClasses) {
  const std::string page = ":obj:`pkg.x` :obj:`pkg.A.x`\n";
  for (const std::string opener : {"def __getattr__(name): return load(name)\n",
                                   "globals().update(table)\n", "from other import *\n"}) {
    EXPECT_EQ(python_targets("class A: pass\n" + opener, page), Lines{"pkg.A.x"}) << opener;
  }
  EXPECT_EQ(python_targets("class A: pass\nknown = 'a' in globals()\n", page),
            (Lines{"pkg.x", "pkg.A.x"}));
}

TEST(PythonDoubts, CodeThatOpensAClassOpensNoOther) {
  EXPECT_EQ(python_targets("class A(metaclass=M): pass\nclass B: pass\nsetattr(B, name, 1)\n"
                           "class C(metaclass=abc.ABCMeta): pass\nsetattr(C, 'y', 1)\n",
                           ":obj:`pkg.A.x` :obj:`pkg.B.x` :obj:`pkg.C.x` :obj:`pkg.C.y`\n"),
            Lines{"pkg.C.x"});
}

TEST(PythonDoubts, AModuleThatCannotBeReadReachesOnlyItself) {
  const Project project{{"pkg/__init__.py", "from ._built import a\n"},
                        {"pkg/broken.py", "x = 'never closed\n"},
                        {"pkg/sound.py", "x = 'closed'\n"},
                        {"docs/conf.py", autodoc_conf},
                        {"docs/index.rst", ":obj:`pkg.broken.y` :obj:`pkg.sound.y`\n"
                                           ":obj:`pkg._built.y` :obj:`pkg._unbuilt.y`\n"}};
  EXPECT_EQ(python_targets(project), (Lines{"pkg.sound.y", "pkg._unbuilt.y"}));
}

TEST(PythonDoubts, ANamespacePackageReachesNoPackageInIt) {
  const Project project{{"src/space/ours/__init__.py", ""},
                        {"docs/conf.py", autodoc_conf},
                        {"docs/index.rst", ":obj:`space.theirs.x` :obj:`space.ours.x`\n"}};
  EXPECT_EQ(python_targets(project), Lines{"space.ours.x"});
}

TEST(PythonDoubts, SettingsReachTheNamesThatTheyList) {
  EXPECT_EQ(targets_beside_f(":obj:`pkg.gpu.x` :obj:`pkg.gpus.x`",
                             "autodoc_mock_imports = ['pkg.gpu']\n"),
            Lines{"pkg.gpus.x"});
  EXPECT_EQ(targets_beside_f(":func:`pkg.x` :class:`pkg.x` :func:`pkg.y`",
                             "nitpicky = True\nnitpick_ignore = [('py:func', 'pkg.x')]\n"),
            (Lines{"pkg.x", "pkg.y"}));
}

TEST(PythonDoubts, AHandlerOfMissingReferencesReachesWhatItCouldLink) {
  const std::string setup = "def setup(app):\n    app.connect('missing-reference', handle)\n";
  const std::string page = ":func:`pkg.spelled` :func:`pkg.other`";
  EXPECT_EQ(targets_beside_f(page, "QUIET = ['pkg.spelled']\n" + setup), Lines{"pkg.other"});
  EXPECT_EQ(targets_beside_f(page, "from sphinx.util.nodes import make_refnode\n" + setup),
            (Lines{"pkg.spelled (note)", "pkg.other (note)"}));
}

TEST(PythonDoubts, AnUnknownExtensionMayDescribeOnlyWhatTheCodeHas) {
  EXPECT_EQ(targets_beside_f(":func:`pkg.g` :func:`pkg.lost`",
                             "nitpicky = True\nextensions += ['mine']\n"),
            (Lines{"pkg.g (note)", "pkg.lost"}));
}

TEST(PythonDoubts, WordsOfPythonAndParametersAreNoLostNames) {
  EXPECT_EQ(targets_beside_f(":attr:`size` :class:`size` :class:`Optional` :meth:`__len__`\n"
                             ":class:`python:Thing` :class:`Thing`",
                             ""),
            (Lines{"size", "Thing"}));
}

TEST(PythonDoubts, ASummaryPageReachesTheMembersOfItsOwnObject) {
  EXPECT_EQ(python_targets("class A:\n    def f(self): pass\nclass B:\n    def f(self): pass\n",
                           ".. autosummary::\n   :toctree: api\n\n   pkg.A\n\n"
                           ":meth:`pkg.A.f` :meth:`pkg.B.f` :meth:`pkg.A.g`\n",
                           "nitpicky = True\nextensions += ['sphinx.ext.autosummary']\n"),
            (Lines{"pkg.B.f", "pkg.A.g"}));
}

TEST(PythonDoubts, AnInventoryReachesNoNameOfTheProjectsOwnPackage) {
  EXPECT_EQ(targets_beside_f(":any:`word` :any:`pkg.lost` :func:`other.f` :func:`pkg.gone`",
                             "extensions += ['sphinx.ext.intersphinx']\n"
                             "intersphinx_mapping = {'a': ('https://example.org', None)}\n"),
            (Lines{"pkg.lost", "pkg.gone"}));
}

} // namespace
} // namespace doclint::testing
