#include "doclint/report/log_commands.h"
#include "items.h"

#include <nlohmann/json.hpp>

namespace doclint {
namespace {

std::string_view gitlab_severity(Level level) {
  if (level == Level::note) {
    return "info";
  }
  return level == Level::warning ? "minor" : "major";
}

} // namespace

std::string render_gitlab(const Results& results, const ReportContext& context) {
  nlohmann::json issues = nlohmann::json::array();
  for (const ReportItem& item : report_items(results, context, Folding::by_place)) {
    const Finding& finding = *item.finding;
    issues.push_back(
        {{"description", item.full_text("; ")},
         {"check_name", finding.rule},
         {"fingerprint", finding.fingerprint},
         {"severity", gitlab_severity(finding.level)},
         {"location", {{"path", item.path}, {"lines", {{"begin", finding.source().begin.line}}}}}});
  }
  return json_without_log_commands(
             issues.dump(2, ' ', false, nlohmann::json::error_handler_t::replace)) +
         '\n';
}

} // namespace doclint
