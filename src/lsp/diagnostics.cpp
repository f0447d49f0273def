#include "diagnostics.h"

#include "doclint/base/paths.h"
#include "snapshot.h"

#include <fmt/format.h>

namespace doclint::lsp {
namespace {

int severity_of(Level level) {
  constexpr int error = 1;
  constexpr int warning = 2;
  constexpr int information = 3;
  return level == Level::error ? error : level == Level::warning ? warning : information;
}

void add_findings(const Workspace& workspace, const Results& results,
                  const std::vector<std::string>& paths, std::map<std::string, Json>& by_path) {
  for (const std::string& path : paths) {
    const EditorText text = workspace.text_of(path);
    for (const Finding& finding : results.findings) {
      if (finding.location.path == path) {
        by_path[path].push_back(diagnostic_of(finding, text));
      }
    }
  }
}

Finding failure_to_run(const std::string& path, const std::exception& error) {
  return {.location = {.path = path, .end = {1, UINT32_MAX}},
          .message = fmt::format("doclint cannot run: {}", error.what())};
}

} // namespace

Json diagnostic_of(const Finding& finding, const EditorText& text) {
  const Location& at = finding.location;
  std::string message = at.cell != 0 ? fmt::format("cell {}: ", at.cell) : "";
  message += finding.message;
  if (!finding.suggestion.empty()) {
    message += fmt::format("\nhelp: did you mean \"{}\"?", finding.suggestion);
  }
  if (!finding.help.empty()) {
    message += "\nhelp: " + finding.help;
  }
  Json diagnostic{{"range", at.cell != 0 ? text.range_of(Span{}) : text.range_of(at.begin, at.end)},
                  {"severity", severity_of(finding.level)},
                  {"source", "doclint"},
                  {"message", std::move(message)}};
  if (!finding.rule.empty()) {
    diagnostic["code"] = finding.rule;
  }
  return diagnostic;
}

std::map<std::string, Json> diagnose(const Workspace& workspace) {
  std::map<std::string, Json> by_path;
  std::map<std::string, std::vector<std::string>> by_folder;
  for (const auto& [path, document] : workspace.documents()) {
    by_path[path] = Json::array();
    by_folder[workspace.folder_of(path)].push_back(path);
  }
  for (const auto& [folder, paths] : by_folder) {
    Results results;
    try {
      results = Snapshot(workspace, folder).check(paths);
    } catch (const std::exception& error) {
      for (const std::string& path : paths) {
        if (format_of(path) || file_name_of(path) == config_file_name) {
          results.findings.push_back(failure_to_run(path, error));
        }
      }
    }
    add_findings(workspace, results, paths, by_path);
  }
  return by_path;
}

} // namespace doclint::lsp
