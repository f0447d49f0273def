#include "breathe_project.h"

namespace doclint::testing {
namespace {

TEST(BreatheDirectives, MarkTheName) {
  const BreatheProject project("namespace ns { class Box {}; }");
  expect_findings(project, "docs/index.rst",
                  ".. doxygenclass:: ns::Box\n"
                  ".. doxygenclass:: ns::Crate\n"
                  "                  ^^^^^^^^^ unresolved-ref\n");
}

TEST(BreatheDirectives, NeedADefinedClassUnderItsFullName) {
  const BreatheProject project("namespace ns { class Box {}; class Later; }");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Box"), "error ns::Box");
  EXPECT_EQ(project.verdict(".. doxygenclass:: ns::Later"), "error");
  EXPECT_EQ(project.verdict(".. doxygenstruct:: ns::Box"), "error");
}

TEST(BreatheDirectives, NeedParametersOnlyForOverloads) {
  const BreatheProject project(R"(
    void twice(int); void twice(long);
    using Count = int; void once(Count); inline void once(int) {}
    template <class T> void general(T) {} template <> void general<int>(int) {}
    #ifdef WIDE
    void either(long, long);
    #else
    void either(int);
    #endif
    namespace a { void apart(); } namespace b { void apart(); })");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: twice"), "warning");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: twice(long count)"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: twice(char)"), "error");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: once"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: general"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: either"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: apart"), "unjudged");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: a::apart"), "holds");
}

TEST(BreatheDirectives, SuggestNoNameThatWouldStillFail) {
  const BreatheProject project("void rinse(int); void rinse(long);");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: rinze(int)"), "error rinse(int)");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: rinze"), "error");
}

TEST(BreatheDirectives, AnOverloadMayBeHidden) {
  const std::string overloads = "void f(int); void f(long);";
  EXPECT_EQ(BreatheProject(overloads, "HIDE_UNDOC_MEMBERS = YES").verdict(".. doxygenfunction:: f"),
            "unjudged");
  const BreatheProject project("void f(int);\n/** \\cond */ void f(long); /** \\endcond */");
  project.write("include/b.h", "void g(int); void g(long);");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: f"), "unjudged");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: g"), "warning");
}

TEST(BreatheDirectives, AMacroInAParameterExcusesItsTypeButNotTheCount) {
  const BreatheProject project("void copy(LIB_SIZE(8) count);");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: copy(long)"), "note");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: copy(long, long)"), "error");
}

TEST(BreatheDirectives, AnUnreadMacroExcusesItsWords) {
  const BreatheProject project("namespace ns { DECLARE(spin); }", "MACRO_EXPANSION = YES");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: ns::spin"), "note");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: ns::drain"), "error");
}

TEST(BreatheDirectives, FindWhatAModuleExports) {
  const BreatheProject project("namespace ns { export { class Box {}; } }");
  EXPECT_EQ(project.verdict(".. doxygenclass:: ns::Box"), "holds");
}

TEST(BreatheDirectives, TakeAHeadersMacroBeforeASourceFiles) {
  const BreatheProject project("#define OPEN namespace ns {\n", "MACRO_EXPANSION = YES");
  project.write("include/b.h", "OPEN class Box {}; }");
  project.write("include/c.cpp", "#define OPEN namespace local {\n");
  EXPECT_EQ(project.verdict(".. doxygenclass:: ns::Box"), "holds");
}

TEST(BreatheDirectives, ACommentMayDeclareAName) {
  const BreatheProject project("/** \\class Ghost */\n// Phantom\n");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Ghost"), "note");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Phantom"), "error");
}

TEST(BreatheDirectives, AGeneratedInputMayAddToANamespaceButNotToAClass) {
  const BreatheProject project("namespace ns { class Box {}; }", "INPUT += build/made.h");
  EXPECT_EQ(project.verdict(".. doxygenclass:: ns::Generated"), "note");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: ns::Box::generated"), "error");
}

TEST(BreatheDirectives, AFilterMayAddToTheClassesOfItsFiles) {
  const BreatheProject project("class Box {};", "FILTER_PATTERNS = a.h=./expand");
  project.write("include/b.h", "class Sack {};");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: Box::generated"), "note");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: Sack::generated"), "error");
}

TEST(BreatheDirectives, AnotherLanguageMayDeclareAName) {
  const BreatheProject project("class Box {};");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Script"), "error");
  project.write("include/script.py", "class Script: pass\n");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Script"), "note");
}

TEST(BreatheDirectives, WithoutADoxyfileOnlyOwnScopesAreJudged) {
  const BreatheProject project("namespace ns { class Box {}; }");
  ASSERT_EQ(project.shell("rm Doxyfile && git init -q").exit_code, 0);
  EXPECT_EQ(project.verdict(".. doxygenclass:: ns::Box"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenclass:: other::Crate"), "note");
  EXPECT_EQ(project.verdict(".. doxygenfunction:: ns::Box::open"), "error");
}

TEST(BreatheDirectives, AreJudgedWhereAnotherExtensionMayLoadBreathe) {
  const BreatheProject project("class Box {};");
  project.write("docs/conf.py", "extensions = ['house_style']\n");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Box"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Crate"), "error");
  project.write("docs/conf.py", "extensions = []\n");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Crate"), "unjudged");
}

TEST(BreatheDirectives, AskTheProjectThatTheyName) {
  const BreatheProject project("class Box {};", "",
                               "breathe_projects = {'a': '../xml', 'b': '../b/xml'}\n");
  project.write("b/Doxyfile", "INPUT = b.h\nGENERATE_XML = YES\n");
  project.write("b/b.h", "class Sack {};");
  EXPECT_EQ(project.verdict(".. doxygenclass:: Sack"), "error");
  project.write("docs/index.rst", ".. doxygenclass:: Sack\n   :project: b\n");
  EXPECT_EQ(project.findings({"docs", "--show-unjudged"}), Lines{});
}

TEST(BreatheDirectives, AMissingMemberIsAWarning) {
  const BreatheProject project("struct Box { void open(); };");
  EXPECT_EQ(project.verdict(".. doxygenstruct:: Box\n   :members: open"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenstruct:: Box\n   :members: opne"), "warning open");
}

TEST(BreatheDirectives, DoxygenNamesSomePagesItself) {
  const BreatheProject project("/** \\page tour Tour */");
  EXPECT_EQ(project.verdict(".. doxygenpage:: tour"), "holds");
  EXPECT_EQ(project.verdict(".. doxygenpage:: todo"), "unjudged");
  EXPECT_EQ(project.verdict(".. doxygenpage:: chores"), "error");
}

} // namespace
} // namespace doclint::testing
