#include "doclint/engine/tracing.h"

#include "doclint/fs/file_system.h"
#include "doclint/links/html_anchors.h"
#include "doclint/trace/page_trace.h"

#include <algorithm>

namespace doclint {
namespace trace {

#define TRACER(name) std::unique_ptr<Tracer> make_##name##_tracer(Run& run, Sources& sources);
#include "tracers.inc"
#undef TRACER

namespace {

std::vector<std::unique_ptr<Tracer>> make_tracers(Run& run, Sources& sources) {
  std::vector<std::unique_ptr<Tracer>> tracers;
#define TRACER(name) tracers.push_back(make_##name##_tracer(run, sources));
#include "tracers.inc"
#undef TRACER
  return tracers;
}

std::vector<std::span<Finding>> findings_by_built_file(std::vector<Finding>& findings) {
  std::vector<std::span<Finding>> files;
  for (auto first = findings.begin(); first != findings.end();) {
    const auto last = std::find_if(first, findings.end(), [&](const Finding& finding) {
      return finding.location.path != first->location.path;
    });
    if (is_built(first->format) && first->rule != "unreadable-file") {
      files.emplace_back(first, last);
    }
    first = last;
  }
  return files;
}

void trace_file(std::span<Finding> findings, std::span<const std::unique_ptr<Tracer>> tracers) {
  BuiltFile file{findings.front().location.path, findings.front().format};
  std::string bytes;
  std::string converted;
  try {
    if (file.format == Format::html) {
      file.text = scan_html_bytes(read_bytes(file.path, bytes), converted, file.page,
                                  {.xhtml = is_xhtml(file.path)});
    } else {
      file.text = bytes = read_text(file.path);
    }
  } catch (const FileError&) {
    return;
  }
  // A build may be rewriting the file as it is checked.
  if (findings.back().location.span.end > file.text.size()) {
    return;
  }
  file.findings = findings;
  for (const std::unique_ptr<Tracer>& tracer : tracers) {
    if (tracer->trace(file)) {
      return;
    }
  }
}

} // namespace
} // namespace trace

void trace_findings(Run& run, std::vector<Finding>& findings) {
  const std::vector<std::span<Finding>> files = trace::findings_by_built_file(findings);
  if (files.empty()) {
    return;
  }
  trace::Sources sources(run);
  const auto tracers = trace::make_tracers(run, sources);
  run.for_each(files.size(), [&](std::size_t at) { trace::trace_file(files[at], tracers); });
}

} // namespace doclint
