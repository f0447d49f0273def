#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/report/log_commands.h"
#include "items.h"

#include <nlohmann/json.hpp>

namespace doclint {

/// The files of page/, put together by cmake/report_page.cmake.
std::string_view report_page();

namespace {

/// The source line is split around the marked part, as JavaScript's offsets are not bytes.
nlohmann::json page_excerpt(const Location& place) {
  const std::string_view line = place.excerpt;
  return nlohmann::json::array({printable(trim_left(line.substr(0, place.marked.begin))),
                                printable(place.marked.in(line)),
                                printable(line.substr(place.marked.end))});
}

nlohmann::json page_finding(const ReportItem& item) {
  const Finding& finding = *item.finding;
  return {{"path", printable(item.path)},
          {"line", finding.source().begin.line},
          {"column", finding.source().begin.column},
          {"rule", finding.rule},
          {"level", name_of(finding.level)},
          {"message", item.message},
          {"help", item.help},
          {"seenIn", item.seen_in},
          {"count", item.occurrences},
          {"excerpt", page_excerpt(finding.source())}};
}

} // namespace

std::string render_html(const Results& results, const ReportContext& context) {
  nlohmann::json data = {{"project", printable(file_name_of(context.repository_root))},
                         {"version", context.version},
                         {"summary", printable(summary_line(results.summary))},
                         {"findings", nlohmann::json::array()}};
  for (const RuleDescription& rule : context.rules) {
    data["rules"][std::string(rule.name)] = rule.summary;
  }
  for (const ReportItem& item : report_items(results, context, Folding::by_cause)) {
    data["findings"].push_back(page_finding(item));
  }
  // With no `<` in it, nothing in the data can end its script element.
  return replace_all(report_page(), "{{data}}",
                     replace_all(json_without_log_commands(data.dump()), "<", "\\u003c"));
}

} // namespace doclint
