#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/report/log_commands.h"
#include "items.h"

#include <nlohmann/json.hpp>

namespace doclint {
namespace {

using Sarif = nlohmann::json;

constexpr std::size_t max_sarif_results = 25'000;
/// GitHub takes 10 MB gzipped. All but the messages, paths and fixes shrinks to a few bytes a
/// result, so this much of those fits even if it does not compress at all.
constexpr std::size_t max_sarif_text = 8'000'000;
constexpr std::size_t longest_rule_description = 1024;

/// In a SARIF message, brackets make links and braces make placeholders.
Sarif sarif_message(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (contains("[]\\", c)) {
      escaped += '\\';
    } else if (contains("{}", c)) {
      escaped += c;
    }
    escaped += c;
  }
  return {{"text", escaped}};
}

Sarif sarif_rule(const RuleDescription& rule) {
  const std::string_view first_paragraph =
      rule.explanation.substr(0, rule.explanation.find("\n\n"));
  return {{"id", rule.name},
          {"shortDescription", {{"text", rule.summary}}},
          {"fullDescription",
           {{"text", shortened(collapse_spaces(first_paragraph), longest_rule_description)}}},
          {"help", {{"text", rule.explanation}, {"markdown", rule.explanation}}},
          {"defaultConfiguration",
           {{"enabled", rule.level != Level::off},
            {"level", name_of(std::max(rule.level, Level::note))}}}};
}

Sarif sarif_region(Position begin, Position end) {
  return {{"startLine", begin.line},
          {"startColumn", begin.column},
          {"endLine", end.line},
          {"endColumn", end.column}};
}

Sarif sarif_fix(const Fix& fix, const Sarif& artifact) {
  Sarif change = {{"artifactLocation", artifact}};
  for (const Edit& edit : fix.edits) {
    change["replacements"].push_back({{"deletedRegion", sarif_region(edit.begin, edit.end)},
                                      {"insertedContent", {{"text", edit.text}}}});
  }
  return {{"artifactChanges", Sarif::array({change})}};
}

Sarif sarif_result(const ReportItem& item) {
  const Finding& finding = *item.finding;
  const Sarif artifact = {{"uri", percent_encode(item.path)}};
  const Sarif place = {{"artifactLocation", artifact},
                       {"region", sarif_region(finding.source().begin, finding.source().end)}};
  // `primaryLocationLineHash` is left to upload-sarif, which warns about any value but its own.
  Sarif result = {{"ruleId", finding.rule},
                  {"level", name_of(finding.level)},
                  {"message", sarif_message(item.full_text())},
                  {"locations", Sarif::array({{{"physicalLocation", place}}})},
                  {"partialFingerprints", {{"doclint/v1", finding.fingerprint}}}};
  if (finding.fix && !finding.origin) {
    result["fixes"].push_back(sarif_fix(*finding.fix, artifact));
  }
  return result;
}

std::size_t sarif_text_size(const ReportItem& item) {
  std::size_t size = item.full_text().size() + item.path.size();
  if (item.finding->fix) {
    for (const Edit& edit : item.finding->fix->edits) {
      size += edit.text.size();
    }
  }
  return size;
}

Sarif sarif_invocation(const Summary& summary, std::size_t left_out) {
  Sarif invocation = {{"executionSuccessful", true}};
  const auto notify = [&](std::string_view level, std::string_view text) {
    invocation["toolExecutionNotifications"].push_back(
        {{"level", level}, {"message", sarif_message(printable(text))}});
  };
  if (left_out > 0) {
    notify("warning", left_out_sentence(left_out, "GitHub takes 25,000 results and 10 MB"));
  }
  notify("note", summary_line(summary));
  return invocation;
}

} // namespace

std::string render_sarif(const Results& results, const ReportContext& context) {
  Sarif run = {{"tool", {{"driver", {{"name", "doclint"}, {"version", context.version}}}}},
               {"columnKind", "unicodeCodePoints"},
               {"results", Sarif::array()}};
  for (const RuleDescription& rule : context.rules) {
    run["tool"]["driver"]["rules"].push_back(sarif_rule(rule));
  }
  std::vector<ReportItem> items = report_items(results, context, Folding::by_place);
  sort_by_level(items);
  Sarif& listed = run["results"];
  std::size_t text_size = 0;
  for (const ReportItem& item : items) {
    text_size += sarif_text_size(item);
    if (listed.size() == max_sarif_results || text_size > max_sarif_text) {
      break;
    }
    listed.push_back(sarif_result(item));
  }
  run["invocations"].push_back(sarif_invocation(results.summary, items.size() - listed.size()));

  Sarif log = {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
  log["runs"].push_back(std::move(run));
  return json_without_log_commands(log.dump(1, ' ', false, Sarif::error_handler_t::replace)) + '\n';
}

} // namespace doclint
