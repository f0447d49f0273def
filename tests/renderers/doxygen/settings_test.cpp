#include "support/project.h"

#include <gmock/gmock.h>

// How a project's settings are found and judged, and how far their doubts reach.
namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view links_to_well = "/// \\ref Well\nstruct Pump {};\n";

TEST(DoxygenSettings, AMistypedInputIsAnErrorAndExcusesNothing) {
  const Project project{{"Doxyfile", "INPUT = a.h stencil3D.dox\n"},
                        {"stencil3d.dox", "/// \\page stencil Stencil\n"},
                        {"a.h", links_to_well}};
  EXPECT_EQ(project.findings(),
            (Lines{"Doxyfile:1:13 dead-link stencil3D.dox", "a.h:1:10 unresolved-ref Well"}));
  EXPECT_EQ(project.report().front().suggestion, "stencil3d.dox");
  EXPECT_EQ(project.findings({"a.h"}), Lines{"a.h:1:10 unresolved-ref Well"});
}

TEST(DoxygenSettings, AnInputThatABuildMakesMaySupplyNamesButNoMembers) {
  const Project project{{"Doxyfile", "INPUT = a.h made\n"},
                        {"a.h", "/// \\ref Well \\ref Pump::halt\nstruct Pump {};\n"}};
  const Lines excused{"a.h:1:10 unresolved-ref Well (note)", "a.h:1:20 unresolved-ref Pump::halt"};
  const Lines judged{"Doxyfile:1:13 dead-link made", "a.h:1:10 unresolved-ref Well",
                     "a.h:1:20 unresolved-ref Pump::halt"};
  project.write("Makefile", "# made by hand\n");
  EXPECT_EQ(project.findings(), judged);
  project.write("Makefile", "docs:\n\tmkdir made\n");
  EXPECT_EQ(project.findings(),
            (Lines{"Doxyfile:1:13 dead-link made (note)", excused[0], excused[1]}));
  project.write("doclint.toml", "generated = [\"made\"]\n");
  EXPECT_EQ(project.findings(), excused);
  project.write("doclint.toml", "generated = []\n");
  EXPECT_EQ(project.findings(), judged);
}

TEST(DoxygenSettings, AScriptBesideAMissingDirectoryMayMakeIt) {
  const Project project{{"docs/pump/Doxyfile", "INPUT = ../../a.h\nIMAGE_PATH = ../img ../old\n"},
                        {"docs/build.sh", "mkdir -p img\n"},
                        {"docs/pump/src/b.h", "struct Well {};\n"},
                        {"a.h", "struct Pump {};\n"}};
  EXPECT_EQ(project.findings(), (Lines{"docs/pump/Doxyfile:2:14 dead-link ../img (note)",
                                       "docs/pump/Doxyfile:2:21 dead-link ../old"}));
}

TEST(DoxygenSettings, TheMainPageAndOtherFilesMustExist) {
  const Project project{{"Doxyfile", "INPUT = docs\nUSE_MDFILE_AS_MAINPAGE = intro.md\n"
                                     "HTML_HEADER = top.html\n"},
                        {"docs/start.md", "# Start\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"Doxyfile:2:26 dead-link intro.md", "Doxyfile:3:15 dead-link top.html"}));
  project.write("docs/intro.md", "# Intro\n");
  project.write("top.html.in", "");
  EXPECT_EQ(project.findings(), Lines{});
}

TEST(DoxygenSettings, TwoDoxyfilesExcuseOnlyWhatTheyDisagreeAbout) {
  const Project project{{"docs/Doxyfile", "INPUT = ../a.h ../b.h\n"},
                        {"docs/old/Doxyfile", "INPUT = ../../a.h\n"},
                        {"a.h", "/// \\ref Well \\ref Tank\nstruct Pump {};\n"},
                        {"b.h", "/// Yields.\nstruct Well {};\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"a.h:1:10 unresolved-ref Well (note)", "a.h:1:20 unresolved-ref Tank"}));
  EXPECT_THAT(project.report().front().message,
              HasSubstr("if docs/old/Doxyfile is used, and not docs/Doxyfile"));
}

TEST(DoxygenSettings, APageThatOnlyASecondDoxyfileTakesMayBeGitHubs) {
  const Project project{{"docs/Doxyfile", "INPUT = ../include\n"},
                        {"docs/old/Doxyfile", "INPUT = ../../include ../../guide.md\n"},
                        {"include/a.h", "struct Pump {};\n"}};
  expect_findings(project, "guide.md", R"(# Guide

## Cold start

[a](#cold-start) [b](#warm-up)
    ^^^^^^^^^^^ unresolved-ref (note)
                     ^^^^^^^^ unresolved-ref
)");
}

TEST(DoxygenSettings, AFaultInAnAliasIsOneFindingThere) {
  const Project project{
      {"Doxyfile", "INPUT = .\nALIASES = \"wet=See \\ref Lake\" \"also{1}=\\ref \\1\"\n"},
      {"a.h", "/// \\wet \\also{Pump}\nstruct Pump {};\n"},
      {"b.h", "/// \\wet \\also{Well}\nstruct Tank {};\n"}};
  EXPECT_EQ(project.findings(),
            (Lines{"Doxyfile:2:25 unresolved-ref Lake", "b.h:1:16 unresolved-ref Well"}));
}

TEST(DoxygenSettings, AFilterMaySupplyNamesUnlessItAddsNone) {
  const Project project{{"Doxyfile", "INPUT = .\nFILTER_PATTERNS = *.sql=sql2cpp\n"},
                        {"a.h", links_to_well}};
  EXPECT_EQ(project.findings(), Lines{"a.h:1:10 unresolved-ref Well"});
  project.write("Doxyfile", "INPUT = .\nINPUT_FILTER = tidy\n");
  EXPECT_EQ(project.findings(), Lines{"a.h:1:10 unresolved-ref Well (note)"});
  project.write("doclint.toml", "adds-no-names = [\"tidy\"]\n");
  EXPECT_EQ(project.findings(), Lines{"a.h:1:10 unresolved-ref Well"});
}

TEST(DoxygenSettings, CMakeAloneConfiguresAProject) {
  const Project project{{"CMakeLists.txt", "project(pump)\nset(HEADERS include)\n"
                                           "set(DOXYGEN_EXAMPLE_PATH ${PROJECT_SOURCE_DIR}/demo)\n"
                                           "# set(DOXYGEN_TAGFILES other.tag)\n"
                                           "doxygen_add_docs(docs ${HEADERS} gone.md ALL)\n"},
                        {"demo/prime.cpp", "int main() {}\n"},
                        {"src/well.h", "struct Well {};\n"},
                        {"include/deep/a.h", "/// \\ref Well \\include prime.cpp\nstruct A {};\n"}};
  EXPECT_EQ(project.findings(), (Lines{"CMakeLists.txt:5:34 dead-link gone.md",
                                       "include/deep/a.h:1:10 unresolved-ref Well"}));
}

TEST(DoxygenSettings, AComputedInputIsADoubtOnlyIfItCanLeaveTheSources) {
  const Project project{{"docs/Doxyfile.in", "INPUT = @DOC_INPUT@\n"}, {"a.h", links_to_well}};
  const auto with_headers = [&](const std::string& commands) {
    project.write("CMakeLists.txt", "project(pump)\n" + commands +
                                        "\nforeach(each IN LISTS headers)\n"
                                        "  string(APPEND DOC_INPUT \" ${each}\")\nendforeach()\n");
    return project.findings();
  };
  for (const char* own : {"set(headers ${pump_SOURCE_DIR}/a.h)", "file(GLOB headers *.h)"}) {
    EXPECT_EQ(with_headers(own), Lines{"a.h:1:10 unresolved-ref Well"}) << own;
  }
  for (const char* other :
       {"", "set(headers ${PROJECT_BINARY_DIR}/made.h)", "set(headers ${zlib_SOURCE_DIR})",
        "set(headers $ENV{MORE})", "set(headers a.h)\nget_target_property(headers pump SOURCES)"}) {
    EXPECT_EQ(with_headers(other), Lines{"a.h:1:10 unresolved-ref Well (note)"}) << other;
  }
}

TEST(DoxygenSettings, TheRendererSettingSaysWhoseMarkdownItIs) {
  const Project project{{"Doxyfile", "INPUT = docs\n"},
                        {"docs/a.md", "# A\n\n## Cold start\n\n[a](#cold-start)\n"},
                        {"notes/b.md", "# B\n\n\\ref nowhere\n"}};
  EXPECT_EQ(project.findings(), Lines{"docs/a.md:5:5 unresolved-ref #cold-start"});
  project.write("doclint.toml", "renderer = [\"docs=github\", \"notes=doxygen\"]\n");
  EXPECT_EQ(project.findings(), Lines{"notes/b.md:3:6 unresolved-ref nowhere"});
}

TEST(DoxygenSettings, VerboseNamesEachProject) {
  const Project project{{"lib/docs/Doxyfile", "INPUT = ../a.h\n"}, {"lib/a.h", "int x;\n"}};
  EXPECT_THAT(project.run({"--verbose"}).err,
              HasSubstr("Doxygen project: lib (lib/docs/Doxyfile)"));
}

TEST(DoxygenSettings, TheSearchEndsAtTheTopOfTheCheckout) {
  const Project project{{"docs/Doxyfile", "INPUT = elsewhere\n"}, {"lib/a.h", links_to_well}};
  const auto described = [&](const std::string& command) {
    return project.shell(command + " --verbose").err;
  };
  EXPECT_THAT(described("doclint lib"), HasSubstr("docs/Doxyfile"));
  EXPECT_THAT(described("cd lib && doclint"), ::testing::Not(HasSubstr("Doxyfile")));
  EXPECT_THAT(described("mkdir other && cd other && doclint ../lib"),
              ::testing::Not(HasSubstr("Doxyfile")));
  project.write("lib/.git/HEAD", "");
  EXPECT_THAT(described("doclint lib"), ::testing::Not(HasSubstr("Doxyfile")));
}

} // namespace
} // namespace doclint::testing
