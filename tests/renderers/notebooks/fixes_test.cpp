#include "history/repository.h"
#include "notebooks.h"

namespace doclint::testing {
namespace {

TEST(NotebookFixes, SpellEditsForJsonAndChangeNoOtherByte) {
  const auto file = [](std::string_view text) {
    return "\xEF\xBB\xBF{\"cells\" :[\r\n{\"cell_type\":\"markdown\", "
           "\"source\":[\"\\u00e9\\n\",\"" +
           std::string(text) + "\"]},\r\n{\"cell_type\":\"markdown\",\"source\":\"b\"}]}";
  };
  const Project project{{"a.ipynb", file(R"(\"q\" a[i](x) https:\/\/example.org\/a)")}};
  EXPECT_EQ(project.run({"--strict", "--fix"}).exit_code, 0);
  EXPECT_EQ(project.read("a.ipynb"), file(R"(\"q\" a\\[i\\](x) <https:\/\/example.org\/a>)"));
}

TEST(NotebookFixes, ApplyADidYouMeanAmongEscapes) {
  const auto file = [](std::string_view name) {
    return R"({"cells": [{"cell_type": "markdown", "source": "[a](caf\u00e9\/)" +
           std::string(name) + ")\"}]}";
  };
  const Project project{{"café/readings.csv", ""}, {"a.ipynb", file("readigns.csv")}};
  EXPECT_EQ(project.run({"--fix", "--unsafe-fixes"}).exit_code, 0);
  EXPECT_EQ(project.read("a.ipynb"), file("readings.csv"));
}

TEST(NotebookFixes, FollowAMovedFile) {
  const auto tour = [](const std::string& path) {
    return notebook_of({prose("\"A\" [a](" + path + ")"), prose("[b](" + path + ") [c](old)")});
  };
  const Repository repository{{"a.ipynb", tour("temps.csv")}, {"temps.csv", "1,2,3\n"}};
  repository.sh("mkdir data; git mv temps.csv data");
  EXPECT_EQ(repository.new_findings().size(), 2U);
  repository.mend();
  EXPECT_EQ(repository.read("a.ipynb"), tour("data/temps.csv"));
}

TEST(NotebookFixes, FollowARewordedHeadingOfACell) {
  const auto tour = [](const std::string& title) {
    return notebook_of({prose("Intro."), prose("# " + title + "\n\nPour the water in.")});
  };
  const Repository repository{{"a.ipynb", tour("Fill It")}, {"b.md", "[a](a.ipynb#Fill-It)\n"}};
  repository.write("a.ipynb", tour("Fill the Kettle"));
  EXPECT_THAT(repository.run({"--since", "HEAD"}).out, ::testing::HasSubstr("in a.ipynb:14"));
  repository.mend();
  EXPECT_EQ(repository.read("b.md"), "[a](a.ipynb#Fill-the-Kettle)\n");
}

} // namespace
} // namespace doclint::testing
