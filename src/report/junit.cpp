#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/report/log_commands.h"
#include "items.h"

#include <fmt/format.h>

namespace doclint {
namespace {

constexpr std::size_t max_junit_size = 29'000'000; // GitLab takes files under 30 MB

/// Of `printable` text, for an attribute or an element.
std::string xml_text(std::string_view text) {
  std::string escaped = replace_all(replace_all(text, "&", "&amp;"), "\"", "&quot;");
  escaped = replace_all(replace_all(escaped, "<", "&lt;"), ">", "&gt;");
  // Valid UTF-8, but not characters of XML.
  return replace_all(replace_all(escaped, "\uFFFE", "\uFFFD"), "\uFFFF", "\uFFFD");
}

class TestSuite {
public:
  /// A finding that fails nothing is a skipped test.
  void add(const ReportItem& item, Level fail_on) {
    const Finding& finding = *item.finding;
    const bool fails = finding.level >= fail_on;
    std::string name = fmt::format("{} at {}", finding.rule, item.place());
    // Services drop a test whose name they have seen.
    if (const std::size_t uses = ++names_[name]; uses > 1) {
      name += fmt::format(" ({})", uses);
    }
    const std::string path = xml_text(printable(item.path));
    const std::string outcome =
        fails ? fmt::format(R"(failure type="{}")", name_of(finding.level)) : "skipped";
    cases_ += fmt::format("    <testcase name=\"{}\" classname=\"{}\" file=\"{}\" line=\"{}\">\n"
                          "      <{} message=\"{}\">{}</{}>\n"
                          "    </testcase>\n",
                          xml_text(name), path, path, finding.source().begin.line, outcome,
                          xml_text(item.message), xml_text(item.place() + ": " + item.full_text()),
                          fails ? "failure" : "skipped");
    ++(fails ? failures_ : skipped_);
  }

  std::size_t size() const { return cases_.size(); }
  std::size_t count() const { return failures_ + skipped_; }

  std::string document(std::string_view output) const {
    // Services take a report with no tests for a fault, so a clean run is one test that passed.
    const bool is_clean = count() == 0;
    const std::string counts =
        fmt::format(R"(name="doclint" tests="{}" failures="{}" errors="0" skipped="{}")",
                    is_clean ? 1 : count(), failures_, skipped_);
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<testsuites {0}>\n"
                       "  <testsuite {0}>\n"
                       "{1}"
                       "    <system-out>{2}</system-out>\n"
                       "  </testsuite>\n"
                       "</testsuites>\n",
                       counts,
                       is_clean ? "    <testcase name=\"links\" classname=\"doclint\"/>\n" : cases_,
                       xml_text(output));
  }

private:
  std::string cases_;
  std::size_t failures_ = 0;
  std::size_t skipped_ = 0;
  StringMap<std::size_t> names_;
};

} // namespace

std::string render_junit(const Results& results, const ReportContext& context) {
  std::vector<ReportItem> items = report_items(results, context, Folding::by_place);
  sort_by_level(items);
  TestSuite suite;
  while (suite.count() < items.size() && suite.size() < max_junit_size) {
    suite.add(items[suite.count()], context.fail_on);
  }
  std::string output = printable(summary_line(results.summary));
  if (suite.count() < items.size()) {
    output += '\n' + left_out_sentence(items.size() - suite.count(), "GitLab takes 30 MB");
  }
  return without_log_commands(suite.document(output), "&#35;");
}

} // namespace doclint
