#include "doclint/engine/lint.h"

#include "boundary.h"
#include "claims.h"
#include "doclint/links/url_map.h"
#include "history.h"
#include "inputs.h"
#include "known_findings.h"
#include "ledger.h"
#include "online.h"
#include "orphans.h"
#include "passwords.h"
#include "results.h"
#include "skipped_files.h"
#include "summary.h"
#include "suppressions.h"
#include "tracing.h"

#include <algorithm>

namespace doclint {
namespace {

void require_directory(const Run& run, const std::string& path, std::string_view option) {
  if (!run.tree().is_directory(path)) {
    throw UsageError(std::string(option) + ": " + run.shown(path) + " is not a directory");
  }
}

void require_named_directories(const Run& run) {
  const Settings& settings = run.settings();
  if (!settings.root.empty()) {
    require_directory(run, settings.root, "--root");
  }
  for (const std::string& source : settings.sources) {
    require_directory(run, source, "--source");
  }
  for (const auto& [prefix, mapping] : settings.url_mappings) {
    require_directory(run, mapping.directory, "--map-url");
  }
}

Results results_of(const Run& run, const PlannedChange* planned) {
  const Settings& settings = run.settings();
  require_named_directories(run);
  std::optional<KnownFindings> baseline;
  if (!settings.baseline.empty() || settings.update_baseline) {
    baseline.emplace(run);
  }
  std::optional<History> history;
  if (planned != nullptr) {
    history.emplace(run, *planned);
  } else if (!settings.since.empty()) {
    history.emplace(run);
  }
  const std::vector<Input> inputs = gather_inputs(run);
  if (settings.verbose) {
    run.shared<UrlMap>(); // tells what it learns, even if no link needs it
  }
  watch_for_orphans(run);
  if (history) {
    history->check(inputs);
  } else {
    Claims(run, inputs).check_all();
  }
  if (report_orphans(run, inputs) && history) {
    history->find_old_orphans();
  }
  if (settings.online) {
    check_external_links(run);
  }

  std::vector<Finding>& findings = run.ledger().findings;
  sort_and_merge(findings);
  if (settings.sources.empty()) {
    suggest_source(run, findings);
  } else {
    trace_findings(run, findings);
  }
  apply_suppressions(run, inputs);
  sort_and_merge(findings);
  if (history) {
    history->mark_old(findings);
  }
  confine_findings(run, findings);
  // Before the fingerprints, against which a guess at a password could be tested.
  hide_passwords(run.files(), findings);
  add_fingerprints(findings, repository_root(settings, run.tree()));

  Results results{std::move(findings), summary_of(run, inputs), details_of(run)};
  if (baseline) {
    baseline->apply(inputs, results);
  }
  results.summary.older = std::erase_if(results.findings, std::mem_fn(&Finding::is_old));
  count_findings(results);
  remark_on_noisy_folder(run, results);
  return results;
}

} // namespace

Results lint(const Settings& settings, const FileTree& tree, Progress& progress,
             FileObserver observer, const PlannedChange* planned) {
  return results_of(Run(settings, tree, progress, std::move(observer)), planned);
}

Results lint_before_exit(const Settings& settings, const FileTree& tree, Progress& progress) {
  // A leak checker counts what a static pointer reaches as in use.
  static const Run* volatile last_run = nullptr;
  last_run = new Run(settings, tree, progress, {});
  return results_of(*last_run, nullptr);
}

std::string repository_root(const Settings& settings, const FileTree& tree) {
  const std::string top = tree.git_root(settings.working_directory);
  return top.empty() ? settings.working_directory : top;
}

} // namespace doclint
