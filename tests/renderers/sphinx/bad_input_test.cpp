#include "doclint/core/limits.h"
#include "documents.h"

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

/// Expects one finding that names the cause, and that the rest of the document is still checked.
void expect_cause(const Project& project, const std::string& text, const std::string& cause) {
  project.write("conf.py", "");
  project.write("index.rst", text + "\n\nLater, :doc:`gone`.\n");
  Lines messages;
  for (const Reported& finding : project.report()) {
    messages.push_back(finding.message);
  }
  EXPECT_THAT(messages, ::testing::UnorderedElementsAre(HasSubstr(cause), HasSubstr("\"gone\"")));
}

std::string rst_repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) {
    all += text;
  }
  return all;
}

TEST(SphinxBadInput, IncludeCycle) {
  expect_cause({{"a.inc", ".. include:: b.inc\n"}, {"b.inc", ".. include:: a.inc\n"}},
               ".. include:: a.inc", "circular include: a.inc");
}

TEST(SphinxBadInput, UnmatchedMarker) {
  for (const std::string directive : {"include", "literalinclude"}) {
    expect_cause({{"a.inc", "Text.\n"}}, ".. " + directive + ":: a.inc\n   :start-after: begin",
                 "a.inc does not hold the :start-after: text \"begin\"");
  }
}

TEST(SphinxBadInput, BrokenTable) {
  expect_cause({}, "+---+\n| long |\n+---+", "does not end at the right border");
  expect_cause({}, "=== ===\ntoo-long\n=== ===", "text stands between two columns");
}

TEST(SphinxBadInput, NestingPastTheLimit) {
  expect_cause({}, rst_repeated("- ", 3000) + "a", "nested more than 200 deep");
  EXPECT_EQ(reported_under("", rst_repeated("- ", max_nesting - 1) + "a_"), Lines{"a"});
}

TEST(SphinxBadInput, IncludesPastTheLimits) {
  const Project chain;
  const Project doubling;
  for (std::size_t at = 0; at <= max_include_depth; ++at) {
    const std::string next = ".. include:: " + std::to_string(at + 1) + ".inc\n";
    chain.write(std::to_string(at) + ".inc", next);
    doubling.write(std::to_string(at) + ".inc", at < 40 ? next + next : "");
  }
  expect_cause(chain, ".. include:: 0.inc", "includes are nested more than 64 deep");
  expect_cause(doubling, ".. include:: 0.inc", "includes more than 64 MiB");
}

TEST(SphinxBadInput, ConfigThatIsNotPython) {
  const Project project{{"conf.py", "project = 'a'\nrst_epilog = '''\n"},
                        {"index.rst", "|a| :doc:`gone`\n"}};
  EXPECT_EQ(reported_targets(project), Lines{"gone"});
  const Output output = project.run();
  EXPECT_THAT(output.out + output.err, HasSubstr("The settings of conf.py count as unknown"));
}

TEST(SphinxBadInput, LongRunsOfUnclosedMarkup) {
  for (const char* piece : {"`a ", "[", "|a ", "*a ", ":ref:`a ", "<a ", "a-"}) {
    EXPECT_EQ(reported_under("", "x " + rst_repeated(piece, 50'000) + "\n\nend_\n"), Lines{"end"})
        << piece;
  }
}

} // namespace
} // namespace doclint::testing
