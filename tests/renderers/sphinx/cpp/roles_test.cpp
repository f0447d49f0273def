#include "breathe_project.h"

namespace doclint::testing {
namespace {

constexpr std::string_view box_header = "namespace ns { struct Box { void open(); }; }";
constexpr const char* remote_inventory =
    "extensions += ['sphinx.ext.intersphinx']\n"
    "intersphinx_mapping = {'o': ('https://example.org/', None)}\n";

TEST(CppRoles, HoldOnlyForWhatAPageShows) {
  const BreatheProject project(box_header);
  const std::string role = "\n:cpp:func:`ns::Box::open`";
  EXPECT_EQ(project.verdict(role), "unjudged");
  EXPECT_EQ(project.verdict(".. doxygenstruct:: ns::Box\n" + role), "unjudged");
  EXPECT_EQ(project.verdict(".. doxygenstruct:: ns::Box\n   :members:\n" + role), "holds");
}

TEST(CppRoles, ExhaleShowsAllThatExistsAndNoMore) {
  const BreatheProject project(box_header, "", "extensions += ['exhale']\n");
  EXPECT_EQ(project.verdict(":cpp:func:`ns::Box::open`"), "holds");
  EXPECT_EQ(project.verdict(":cpp:func:`ns::Box::shutter`"), "error");
}

TEST(CppRoles, AnUnreadableSignatureExcusesOnlyItsOwnWords) {
  const BreatheProject project(box_header);
  const std::string described = ".. cpp:class:: <Crate>\n\n";
  EXPECT_EQ(project.verdict(described + ":cpp:class:`ns::Crate`"), "note");
  EXPECT_EQ(project.verdict(described + ":cpp:class:`ns::Barrel`"), "error");
}

TEST(CppRoles, DoNotHoldThroughABase) {
  const BreatheProject project("struct Base { void open(); }; struct Heir : Base {};");
  const std::string shown = ".. doxygenstruct:: Base\n   :members:\n\n";
  EXPECT_EQ(project.verdict(shown + ":cpp:func:`Base::open`"), "holds");
  EXPECT_EQ(project.verdict(shown + ":cpp:func:`Heir::open`"), "unjudged");
}

TEST(CppRoles, AUsingDirectiveExcusesNothing) {
  const BreatheProject project("namespace ns { using namespace std::literals; }");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Crate`"), "error");
}

TEST(CppRoles, LeaveForeignNamespacesUnjudged) {
  const BreatheProject project(box_header);
  EXPECT_EQ(project.verdict(":cpp:class:`std::vector`"), "unjudged");
  EXPECT_EQ(project.verdict(":cpp:class:`other::Crate`"), "unjudged");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Crate`"), "error");
}

TEST(CppRoles, ARemoteInventoryMayOpenAnInnerNamespace) {
  EXPECT_EQ(BreatheProject(box_header).verdict(":cpp:func:`ns::linalg::dot`"), "error");
  const BreatheProject project(box_header, "", remote_inventory);
  EXPECT_EQ(project.verdict(":cpp:func:`ns::linalg::dot`"), "unjudged");
  EXPECT_EQ(project.verdict(":cpp:func:`ns::dot`"), "error");
  EXPECT_EQ(project.verdict(":cpp:func:`ns::Box::inner::dot`"), "error");
}

TEST(CppRoles, ANamespaceThatIsOnlyExtendedMayBeAnotherProjects) {
  std::string header = "namespace other { struct Hash {}; } namespace ns {";
  for (int number = 0; number < 30; ++number) {
    header += "int value" + std::to_string(number) + ";";
  }
  const BreatheProject project(header + "}", "", remote_inventory);
  EXPECT_EQ(project.verdict(":cpp:class:`other::Crate`"), "unjudged");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Crate`"), "error");
}

TEST(CppRoles, AnUnreadBaseExcusesOnlyItsHeirs) {
  const BreatheProject project("struct Heir : other::Base {}; struct Plain {};");
  EXPECT_EQ(project.verdict(":cpp:func:`Heir::size`"), "note");
  EXPECT_EQ(project.verdict(":cpp:func:`Plain::size`"), "error");
}

TEST(CppRoles, AHeaderOutsideTheInputsExcusesItsNames) {
  const BreatheProject project(box_header);
  project.write("extra/b.h", "namespace ns { struct Sack {}; }");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Sack`"), "unjudged");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Crate`"), "error");
}

TEST(CppRoles, AShortNameIsDeadUnlessADirectiveShowsItSo) {
  const BreatheProject project(
      "namespace ns { namespace detail { void shake_well(); } void shake_well(); }");
  const std::string role = "\n\n:cpp:func:`shake_well`";
  EXPECT_EQ(project.verdict(".. doxygenfunction:: ns::shake_well" + role), "error ns::shake_well");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: shake_well" + role), "unjudged");
}

TEST(CppRoles, AShownGroupMayRescopeTheNamesOfItsFiles) {
  const BreatheProject project("/** \\defgroup g G */ namespace ns { void shake_well(); }");
  project.write("include/b.h", "namespace ns { void stir_well(); }");
  EXPECT_EQ(project.verdict(".. doxygengroup:: g\n\n:cpp:func:`shake_well`"), "unjudged");
  EXPECT_EQ(project.verdict(".. doxygengroup:: g\n\n:cpp:func:`stir_well`"), "error ns::stir_well");
}

TEST(CppRoles, AHandlerOfMissingReferencesMayFindOnlyWhatExists) {
  const BreatheProject project(box_header, "",
                               "def setup(app):\n    app.connect('missing-reference', find)\n");
  EXPECT_EQ(project.verdict(":cpp:class:`Box`"), "note ns::Box");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Crate`"), "error");
}

TEST(CppRoles, HonourNitpickIgnore) {
  const BreatheProject project(box_header, "",
                               "nitpicky = True\nnitpick_ignore = [('cpp:class', 'ns::Sack')]\n");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Sack`"), "unjudged");
  EXPECT_EQ(project.verdict(":cpp:class:`ns::Crate`"), "error");
}

TEST(CppRoles, InACommentStartAtItsScope) {
  const BreatheProject project("", R"(ALIASES = "rst=\verbatim embed:rst" "endrst=\endverbatim")");
  project.write("docs/index.rst", ".. doxygennamespace:: ns\n   :members:\n");
  expect_findings(project, "include/a.h",
                  "namespace ns {\n"
                  "struct Box { void open(); };\n"
                  "/** @rst\n"
                  ":cpp:func:`Box::open`, :cpp:func:`Box::shut`\n"
                  "                                  ^^^^^^^^^ unresolved-ref\n"
                  "@endrst */\n"
                  "void pack();\n"
                  "}\n");
}

TEST(CRoles, AreJudgedUnderTheProjectsPrefix) {
  const std::string described = ".. c:function:: int hose_open(int bar)\n\n";
  const BreatheProject project("");
  EXPECT_EQ(project.verdict(described + ":c:func:`hose_open`"), "holds");
  EXPECT_EQ(project.verdict(described + ":c:func:`hose_drain`"), "error");
  EXPECT_EQ(project.verdict(described + ":c:ref:`hose_drain`"), "unjudged");
  EXPECT_EQ(project.verdict(described + ":c:func:`malloc`"), "note");
  EXPECT_EQ(BreatheProject("", "", "nitpicky = True\n").verdict(described + ":c:func:`malloc`"),
            "error");
}

TEST(CRoles, MayNameAParameterInsideItsDescription) {
  const std::string described = ".. c:function:: int hose_open(int hose_bar)\n\n";
  const BreatheProject project("");
  EXPECT_EQ(project.verdict(described + "   :c:var:`hose_bar`"), "unjudged");
  EXPECT_EQ(project.verdict(described + ":c:var:`hose_bar`"), "error");
}

TEST(CRoles, AnUnknownExtensionMayDescribeNamesButNoTypo) {
  const std::string page = ".. c:function:: int hose_open(void)\n\n"
                           ":c:func:`hose_drain` :c:func:`hose_opne`\n";
  EXPECT_EQ(reported_under("", page), (Lines{"hose_drain", "hose_opne"}));
  EXPECT_EQ(reported_under("extensions = ['c_reader']", page),
            (Lines{"hose_drain (note)", "hose_opne"}));
}

} // namespace
} // namespace doclint::testing
