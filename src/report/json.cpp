#include "doclint/base/paths.h"
#include "doclint/report/log_commands.h"
#include "doclint/report/report.h"

#include <nlohmann/json.hpp>

namespace doclint {
namespace {

using ReportJson = nlohmann::ordered_json;

std::string on_one_line(const ReportJson& json) {
  return json_without_log_commands(json.dump(-1, ' ', false, ReportJson::error_handler_t::replace));
}

void add_range(ReportJson& json, Position begin, Position end) {
  json["line"] = begin.line;
  json["column"] = begin.column;
  json["end_line"] = end.line;
  json["end_column"] = end.column;
}

ReportJson json_of_fix(const Fix& fix) {
  ReportJson edits = ReportJson::array();
  for (const Edit& edit : fix.edits) {
    add_range(edits.emplace_back(), edit.begin, edit.end);
    edits.back()["text"] = edit.text;
  }
  return {{"edits", std::move(edits)}};
}

ReportJson json_of_finding(const Finding& finding, const std::string& directory) {
  ReportJson json;
  json["rule"] = finding.rule;
  json["level"] = name_of(finding.level);
  json["path"] = relative_path(finding.location.path, directory);
  add_range(json, finding.location.begin, finding.location.end);
  if (finding.location.cell != 0) {
    json["cell"] = finding.location.cell;
  }
  json["target"] = finding.target;
  json["message"] = finding.message;
  if (!finding.suggestion.empty()) {
    json["suggestion"] = finding.suggestion;
  }
  if (!finding.help.empty()) {
    json["help"] = finding.help;
  }
  if (finding.reason) {
    json["reason"] = text_of(*finding.reason).id;
  }
  if (finding.origin) {
    json["origin"] = {{"path", relative_path(finding.origin->path, directory)},
                      {"line", finding.origin->begin.line},
                      {"column", finding.origin->begin.column}};
  }
  if (finding.fix) {
    json["fix"] = json_of_fix(*finding.fix);
  }
  json["fingerprint"] = finding.fingerprint;
  return json;
}

ReportJson json_of_summary(const Summary& summary) {
  return {{"files", summary.files},         {"links", summary.links},
          {"errors", summary.errors},       {"warnings", summary.warnings},
          {"notes", summary.notes},         {"strict_only", summary.strict_only},
          {"fixable", summary.fixable},     {"fixed", summary.fixed},
          {"known", summary.known},         {"mended", summary.mended},
          {"unchecked", summary.unchecked}, {"held", summary.held},
          {"unjudged", summary.unjudged},   {"unjudged_by_reason", summary.unjudged_by_reason},
          {"external", summary.external},   {"unread_by_type", summary.unread_by_type},
          {"older", summary.older},         {"unsafe_fixable", summary.unsafe_fixable},
          {"remarks", summary.remarks}};
}

} // namespace

// One finding a line: the report can be searched with grep, and is never held as one tree.
std::string render_json(const Results& results, const ReportContext& context) {
  std::string out = "{\n\"schema_version\": 1,\n\"findings\": [";
  for (const Finding& finding : results.findings) {
    out += &finding == results.findings.data() ? "\n" : ",\n";
    out += on_one_line(json_of_finding(finding, context.working_directory));
  }
  out += "\n],\n\"summary\": " + on_one_line(json_of_summary(results.summary)) + "\n}\n";
  return out;
}

} // namespace doclint
