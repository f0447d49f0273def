// Each doubt of a Sphinx project, with a link that it excuses and the nearest that it must not.

#include "documents.h"

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

TEST(SphinxDoubts, OnlyACallThatWritesAFileMayMakeOne) {
  const char* text = ":doc:`made` :doc:`retired`\n";
  const Lines both_dead{"made", "retired"};
  EXPECT_EQ(reported_under("import sys\nsys.stderr.write('hello')\n", text), both_dead);
  EXPECT_EQ(reported_under("version = open('VERSION', 'r').read()\n", text), both_dead);
  EXPECT_EQ(reported_under("with open(os.path.join(here, 'made.rst'), 'w') as f:\n  pass\n", text),
            (Lines{"made (note)", "retired"}));
  EXPECT_EQ(reported_under("shutil.copy(source, target)\n", text),
            (Lines{"made (note)", "retired (note)"}));
}

TEST(SphinxDoubts, AWrittenPathIsFollowedThroughAVariable) {
  const char* text = ":doc:`made` :doc:`retired`\n";
  const std::string assigned = "page = here / 'made.rst'\n";
  for (const std::string& conf_py :
       {assigned + "page.write_text(text)\n", assigned + "open(page, 'w')\n",
        std::string("(here / 'made.rst').open('w')\n")}) {
    EXPECT_EQ(reported_under(conf_py, text), (Lines{"made (note)", "retired"})) << conf_py;
  }
  for (const char* rest : {"for page in pages:\n  page.write_text(text)\n",
                           "page.with_suffix('.md').write_text(text)\n"}) {
    EXPECT_EQ(reported_under(assigned + rest, text), (Lines{"made (note)", "retired (note)"}));
  }
}

TEST(SphinxDoubts, AComputedPathReachesOnlyWhatItsLiteralPartsAllow) {
  const char* text = ":doc:`api/made` :doc:`retired` :download:`rates.csv`\n";
  const auto writing = [&](const std::string& path) {
    return reported_under("open(" + path + ", 'w')\n", text);
  };
  for (const char* path : {"f'api/{name}.rst'", "os.path.join(here, 'api', name)",
                           "here / 'api' / name", "'api/%s' % name"}) {
    EXPECT_EQ(writing(path), (Lines{"api/made (note)", "retired", "rates.csv"})) << path;
  }
  for (const char* path : {"name + '.csv'", "'{}.csv'.format(name)", "Path(here, f'{name}.csv')"}) {
    EXPECT_EQ(writing(path), (Lines{"api/made", "retired", "rates.csv (note)"})) << path;
  }
  EXPECT_EQ(writing("f'{name}.rst'"), (Lines{"api/made (note)", "retired (note)", "rates.csv"}));
  for (const char* path : {"f'api/../{name}'", "f'{name}.{suffix}'", "other or f'api/{name}'"}) {
    EXPECT_EQ(writing(path), (Lines{"api/made (note)", "retired (note)", "rates.csv (note)"}))
        << path;
  }
}

TEST(SphinxDoubts, ALoopOverALiteralWritesOnlyItsItems) {
  const char* text = ":doc:`made` :doc:`retired`\n";
  const std::string literal =
      "pages = {'retired': (url, here / 'a.inv'), 'b': (url, 'made.rst')}\n";
  const std::string loop = "for name, (url, path) in pages.items():\n  open(path, 'w')\n";
  EXPECT_EQ(reported_under(literal + loop, text), (Lines{"made (note)", "retired"}));
  for (const char* change : {"pages.update(more)\n", "pages['c'] = more\n", "pages = load()\n",
                             "pages.update({'c': (url, other)})\n"}) {
    EXPECT_EQ(reported_under(literal + change + loop, text),
              (Lines{"made (note)", "retired (note)"}))
        << change;
  }
}

TEST(SphinxDoubts, WhatIsWrittenAfterTheBuildIsNoSource) {
  const char* text = ":doc:`made` `a <old.html>`_\n";
  const std::string conf_py = "def add(app, error):\n  open(name, 'w')\ndef setup(app):\n";
  EXPECT_EQ(reported_under(conf_py + "  app.connect('build-finished', add)\n", text),
            (Lines{"made", "old.html (note)"}));
  EXPECT_EQ(reported_under(conf_py + "  app.connect('builder-inited', add)\n", text),
            (Lines{"made (note)", "old.html (note)"}));
}

TEST(SphinxDoubts, TheUserCanSettleThem) {
  const Project project{{"conf.py", "extensions = ['homemade']\nshutil.copy(a, b)\n"},
                        {"index.rst", ":ref:`label` :doc:`retired`\n\n.. toctree::\n\n   made\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"label (note)", "retired (note)", "made (note)"}));
  project.write("doclint.toml", "adds-no-names = ['homemade']\ngenerated = ['made.rst']\n");
  EXPECT_EQ(reported_targets(project), (Lines{"label (note)", "retired"}));
  project.write("doclint.toml", "adds-no-names = ['homemade']\ngenerated = []\n");
  project.write("index.rst", ":ref:`label`\n");
  EXPECT_EQ(reported_targets(project), Lines{"label"});
}

TEST(SphinxDoubts, AnExtensionInTheCheckoutIsRead) {
  const Project project{
      {"conf.py", "sys.path.append(str(here / '_ext'))\nextensions = ['house']\n"},
      {"_ext/house.py", "def setup(app):\n  app.add_role('bug', bug)\n"},
      {"index.rst", ":ref:`label`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"label"});
  project.write("_ext/house.py", "def setup(app):\n  app.connect('source-read', add)\n");
  ASSERT_EQ(reported_targets(project), Lines{"label (note)"});
  EXPECT_THAT(project.report().front().message, HasSubstr("_ext/house.py:2"));
}

TEST(SphinxDoubts, AutodocSuppliesOnlyTheLabelsOfDocstrings) {
  const Project project{
      {"docs/conf.py", "extensions = ['sphinx.ext.autodoc']\n"},
      {"docs/index.rst", ".. automodule:: pump\n\n:ref:`a <priming>` :ref:`lost`\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"priming (note)", "lost (note)"}));
  project.write("pump.py", "\"\"\"\n.. _priming:\n\nPrime it.\n\"\"\"\n");
  EXPECT_EQ(reported_targets(project), Lines{"lost"});
}

TEST(SphinxDoubts, BreatheSuppliesOnlyDoxygensIds) {
  const Project project{{"conf.py", "extensions = ['breathe']\n"},
                        {"lid.h", "struct API Lid {};\n"},
                        {"index.rst", ":ref:`structLid` :ref:`classa_1_1b` :ref:`lid_8h`\n"
                                      ":ref:`structure` :ref:`step_1`\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"structure", "step_1"}));
}

TEST(SphinxDoubts, AFoldersNameMakesNoChangelogEntry) {
  const Project project{{"news/launch.rst", "Launch\n======\n\nforum_\n"},
                        {"news/12.bugfix.rst", "issue_\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"forum"});
  project.write("pyproject.toml", "[tool.towncrier]\ndirectory = \"news\"\n");
  EXPECT_EQ(reported_targets(project), Lines{});
}

TEST(SphinxDoubts, ADescriptionSuppliesOnlyTheIdsOfObjects) {
  EXPECT_EQ(
      reported_under("", ".. js:function:: pump.run()\n\n`a <#pump.run>`_ `b <#old-title>`_\n"),
      Lines{"#old-title"});
}

TEST(SphinxDoubts, ARedirectSuppliesOnlyItsOwnPage) {
  EXPECT_EQ(
      reported_under("redirects = {'old': 'index.html'}\n", "`a <old.html>`_ `b <lost.html>`_\n"),
      Lines{"lost.html"});
}

TEST(SphinxDoubts, ASubmoduleSuppliesOnlyItsOwnDocuments) {
  const Project project{{".gitmodules", "[submodule \"a\"]\n\tpath = vendor\n"},
                        {"conf.py", ""},
                        {"index.rst", ":doc:`vendor/guide` :doc:`lost`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"lost"});
}

TEST(SphinxDoubts, ALinkInAnUnknownDirectiveIsANoteAtMost) {
  EXPECT_EQ(reported_under("", ".. homemade::\n\n   :ref:`lost` code_\n"), Lines{"lost (note)"});
}

TEST(SphinxDoubts, TheUserCanNameTheRenderer) {
  const Project project{{"doclint.toml", "renderer = ['book=sphinx']\n"},
                        {"book/index.md", "(top)=\n# A\n\n[a](top) {doc}`lost`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"lost"});
  EXPECT_THAT(project.run({"--verbose"}).err, HasSubstr("Sphinx project: book (no conf.py)"));
}

TEST(SphinxDoubts, AnExtensionThatAddsNoNamesMayStillLoadMyst) {
  const Project project{{"doclint.toml", "adds-no-names = ['homemade']\n"},
                        {"conf.py", "extensions = ['homemade']\n"},
                        {"index.md", "(top)=\n# A\n\n[a](top) {ref}`lost`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"lost"});
}

TEST(SphinxDoubts, ARemoteInventorySuppliesOnlyWhatSphinxAsksItFor) {
  const std::string conf_py = "project = 'Kiln'\nextensions = ['sphinx.ext.intersphinx']\n"
                              "intersphinx_mapping = {'py': ('https://example.org', None)}\n";
  const char* text = ":ref:`py:tut` :ref:`tut` :ref:`kiln-setup` :ref:`kilns` :eq:`heat`\n";
  EXPECT_EQ(reported_under(conf_py, text),
            (Lines{"tut (note)", "kiln-setup", "kilns (note)", "heat"}));
  EXPECT_EQ(reported_under(conf_py + "intersphinx_disabled_reftypes = ['*']\n", text),
            (Lines{"tut", "kiln-setup", "kilns", "heat"}));
}

TEST(SphinxDoubts, AMissingExtraPathSuppliesOnlyWhatCouldBeInIt) {
  const char* text = "`a <robots.txt>`_ `b <files.html>`_ `c <indx.html>`_ `d <index.rst>`_\n";
  EXPECT_EQ(reported_under("html_extra_path = ['robots.txt']\n", text),
            (Lines{"files.html", "indx.html", "index.rst"}));
  EXPECT_EQ(reported_under("html_extra_path = ['../build/api']\n", text),
            (Lines{"indx.html", "index.rst"}));
}

TEST(SphinxDoubts, ABuildAddsDirectoriesAndAThemeItsAssets) {
  const Project project{{"conf.py", ""},
                        {"_static/own.css", ""},
                        {"guide/setup.rst", ""},
                        {"index.rst", "`a <api/files.html>`_ `b <manual/setup.html>`_\n"
                                      "`c <_static/basic.css>`_ `d <_static/paper.pdf>`_\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"api/files.html (note)", "manual/setup.html",
                                              "_static/basic.css (note)", "_static/paper.pdf"}));
}

TEST(SphinxDoubts, GeneratorsSupplyOnlyTheirOwnDocumentsAndLabels) {
  EXPECT_EQ(reported_under("extensions = ['exhale']\nexhale_args = {'containmentFolder': 'api'}\n",
                           ":doc:`api/root` :doc:`lost` :ref:`exhale_class_a` :ref:`gone`\n"),
            (Lines{"lost", "gone"}));
  const Project project{{"conf.py", "extensions = ['sphinx.ext.autosummary']\n"},
                        {"pump.py", ""},
                        {"made.rst.in", ""},
                        {"index.rst", ".. autosummary::\n   :toctree: .\n\n"
                                      ":doc:`pump.run` :doc:`made` :doc:`lost`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"lost"});
}

TEST(SphinxDoubts, AComputedEpilogSuppliesNoFootnoteAndNoTypo) {
  EXPECT_EQ(reported_under("rst_epilog = load()\n",
                           "forum_ |name| [1]_ trackr_\n\n.. _tracker: https://example.org\n"),
            (Lines{"1", "trackr"}));
}

TEST(SphinxDoubts, AFileThatIsReadIntoTheEpilogSuppliesOnlyItsOwnNames) {
  const Project project{{"names.txt", ".. |kiln| replace:: Kiln\n"},
                        {"index.rst", "|kiln| |version| |retired|\n"}};
  const auto under = [&](const std::string& conf_py) {
    project.write("conf.py", conf_py);
    return reported_targets(project);
  };
  for (const char* known :
       {"rst_epilog = open('names.txt').read()\n",
        "rst_epilog = ''\nwith open('names.txt') as f:\n  rst_epilog += f.read()\n",
        "rst_prolog = (Path(__file__).parent / 'names.txt').read_text() + '\\n'\n"}) {
    EXPECT_EQ(under(known), Lines{"retired"}) << known;
  }
  for (const char* unknown :
       {"rst_epilog = open('made.txt').read()\n", "rst_epilog = open(name).read()\n",
        "rst_epilog = open('names.txt').read()\nrst_epilog += more()\n",
        "rst_epilog = open('names.txt').read()\nif draft:\n  rst_epilog = other\n"}) {
    EXPECT_EQ(under(unknown), Lines{}) << unknown;
  }
}

TEST(SphinxDoubts, OnlyCodeThatSetsAUrlMayRewriteOne) {
  const char* text = "`a <data.csv>`_\n";
  EXPECT_EQ(reported_under("def fix(node):\n  node['refuri'] = base\n", text),
            Lines{"data.csv (note)"});
  EXPECT_EQ(reported_under("# node['refuri'] = base\n", text), Lines{"data.csv"});
}

TEST(SphinxDoubts, AGlobMayListGeneratedDocumentsWithLabels) {
  const Project project{{"conf.py", ""},
                        {"api/intro.rst", ""},
                        {"index.rst", ".. toctree::\n   :glob:\n\n   api/*\n\n:ref:`label`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"label"});
  project.write("doclint.toml", "generated = ['api/']\n");
  EXPECT_EQ(reported_targets(project), Lines{"label (note)"});
}

TEST(SphinxDoubts, AnUnknownDirectiveSuppliesAnyIdButATypo) {
  const std::string text = "Cooling\n=======\n\n`a <#other>`_ `b <#coling>`_ `c <#id3>`_\n\n";
  EXPECT_EQ(reported_under("", text), (Lines{"#other", "#coling"}));
  EXPECT_EQ(reported_under("", text + ".. homemade::\n"), Lines{"#coling"});
}

TEST(SphinxDoubts, EmojiAndGalleryLabelsNeedAnExtension) {
  const char* text = "|:fire:| |fire|\n";
  EXPECT_EQ(reported_under("", text), (Lines{":fire:", "fire"}));
  EXPECT_EQ(reported_under("extensions = ['homemade']\n", text), Lines{"fire"});
  text = ":ref:`sphx_glr_plot.py`\n";
  EXPECT_EQ(reported_under("", text), Lines{"sphx_glr_plot.py"});
  EXPECT_EQ(reported_under("extensions = ['sphinx_gallery.gen_gallery']\n", text), Lines{});
}

TEST(SphinxDoubts, AnExtensionParsesOnlyFilesThatExist) {
  const Project project{{"conf.py", "extensions = ['homemade']\n"},
                        {"tour/a.ipynb", R"({"cells": []})"},
                        {"pictures/a.png", ""},
                        {"index.rst", ".. toctree::\n   :glob:\n\n"
                                      "   tour/a\n   tour/b\n   tour/*\n   pictures/*\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"tour/b", "pictures/*"}));
}

TEST(SphinxDoubts, ATemplateOfAutosummarySuppliesLabelsOnlyIfItHasOne) {
  const Project project{
      {"conf.py", "extensions = ['sphinx.ext.autosummary']\ntemplates_path = ['_templates']\n"},
      {"_templates/class.rst", "{{ name }}\n"},
      {"index.rst", ":ref:`label`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"label"});
  project.write("_templates/class.rst", ".. _{{ name }}:\n");
  EXPECT_EQ(reported_targets(project), Lines{"label (note)"});
}

TEST(SphinxDoubts, NoneRemainsOfABuildThatGeneratesNothing) {
  const Project project{{"conf.py", "shutil.copy(a, b)\n"},
                        {"index.rst", ".. toctree::\n\n   made\n\n:ref:`label`\n"}};
  EXPECT_EQ(reported_targets(project), (Lines{"made (note)", "label (note)"}));
  project.write("doclint.toml", "generated = []\n");
  EXPECT_EQ(reported_targets(project), (Lines{"made", "label"}));
}

} // namespace
} // namespace doclint::testing
