#include "tracing.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint {
namespace {

std::vector<std::span<Finding>> findings_by_built_file(std::vector<Finding>& findings) {
  std::vector<std::span<Finding>> files;
  for (auto first = findings.begin(); first != findings.end();) {
    const auto last = std::find_if(first, findings.end(), [&](const Finding& finding) {
      return finding.location.path != first->location.path;
    });
    if (is_built(first->format) && std::ranges::any_of(first, last, [](const Finding& finding) {
          return finding.rule != "unreadable-file" && finding.rule != "orphan-file";
        })) {
      files.emplace_back(first, last);
    }
    first = last;
  }
  return files;
}

void set_origin(Finding& finding, Origin origin) {
  finding.origin = std::move(origin.place);
  if (!origin.help.empty()) {
    finding.add_help(origin.help);
  }
  if (finding.target.empty() && !origin.lost_target.empty()) {
    finding.target = std::move(origin.lost_target);
    finding.message = "nothing defines \"" + finding.target + '"';
  }
}

void trace_file(const Run& run, std::span<Finding> findings) {
  const Finding& first = findings.front();
  std::string text;
  try {
    text = run.text_of(first.location.path, first.format);
  } catch (const FileError&) {
    return;
  }
  // A build may be rewriting the file as it is checked.
  if (findings.back().location.span.end > text.size()) {
    return;
  }
  const BuiltFile file{first.location.path, first.format, text, findings};
  for (const std::unique_ptr<Renderer>& renderer : run.renderers()) {
    if (std::vector<Origin> origins = renderer->trace(file); !origins.empty()) {
      for (std::size_t at = 0; at < findings.size(); ++at) {
        set_origin(findings[at], std::move(origins.at(at)));
      }
      return;
    }
  }
}

} // namespace

void trace_findings(const Run& run, std::vector<Finding>& findings) {
  const std::vector<std::span<Finding>> files = findings_by_built_file(findings);
  run.for_each(files.size(), [&](std::size_t at) { trace_file(run, files[at]); });
}

void suggest_source(const Run& run, const std::vector<Finding>& findings) {
  const auto built = std::ranges::find_if(findings, [](const Finding& finding) {
    return is_built(finding.format) && finding.rule != "orphan-file";
  });
  if (built == findings.end()) {
    return;
  }
  for (const Entry* output = run.tree().find(parent_of(built->location.path)); output != nullptr;
       output = output->parent()) {
    if (const Entry* sources = run.sources_of(*output)) {
      run.remark("Add --source " + run.shown(sources->path()) + " to see the lines to edit.");
      return;
    }
  }
}

} // namespace doclint
