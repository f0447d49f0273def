#include "doclint/engine/lint.h"

#include "boundary.h"
#include "doclint/core/renderer.h"
#include "doclint/engine/ledger.h"
#include "doclint/engine/tracing.h"
#include "inputs.h"
#include "known_findings.h"
#include "online.h"
#include "passwords.h"
#include "results.h"
#include "skipped_files.h"
#include "suppressions.h"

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
  for (const UrlMapping& mapping : settings.url_mappings) {
    require_directory(run, mapping.directory, "--map-url");
  }
}

void check_inputs(Run& run, const std::vector<Input>& inputs) {
  const std::vector<std::unique_ptr<Checker>> checkers = make_checkers(run);
  std::vector<std::vector<Input>> claimed(checkers.size());
  for (const Input& input : inputs) {
    Claim claim = Claim::none;
    for (std::size_t at = 0; at < checkers.size() && claim != Claim::sole; ++at) {
      claim = checkers[at]->claim(input);
      if (claim != Claim::none) {
        claimed[at].push_back(input);
      }
    }
  }
  run.progress().begin("files", inputs.size());
  for (std::size_t at = 0; at < checkers.size(); ++at) {
    if (!claimed[at].empty()) {
      checkers[at]->check(claimed[at]);
    }
  }
}

std::string root_in(const FileTree& tree, const Settings& settings) {
  const std::string top = tree.git_root(settings.working_directory);
  return top.empty() ? settings.working_directory : top;
}

std::size_t count_strict_only(Ledger& ledger) {
  std::size_t count = 0;
  for (auto& [path, withheld] : ledger.withheld) {
    std::ranges::sort(withheld);
    withheld.erase(std::ranges::unique(withheld).begin(), withheld.end());
    count +=
        static_cast<std::size_t>(std::ranges::count_if(withheld, &Withheld::needs_only_strict));
  }
  return count;
}

} // namespace

Results lint(const Settings& settings, Progress& progress) {
  Run run(settings, progress);
  require_named_directories(run);
  std::optional<KnownFindings> baseline;
  if (!settings.baseline.empty() || settings.update_baseline) {
    baseline.emplace(run);
  }
  const std::vector<Input> inputs = gather_inputs(run);
  check_inputs(run, inputs);
  if (settings.online) {
    check_external_links(run);
  }

  Ledger& ledger = run.ledger();
  sort_and_merge(ledger.findings);
  if (settings.sources.empty()) {
    suggest_source(run, ledger.findings);
  } else {
    trace_findings(run, ledger.findings);
  }
  apply_suppressions(run, inputs);
  if (ledger.is_incomplete) {
    throw std::bad_alloc();
  }
  sort_and_merge(ledger.findings);
  confine_findings(run, ledger.findings);
  // Before the fingerprints, against which a guess at a password could be tested.
  hide_passwords(ledger.findings);
  add_fingerprints(ledger.findings, root_in(run.tree(), settings));

  Results results{std::move(ledger.findings),
                  {.files = inputs.size() - run.reports_passed_over(),
                   .links = ledger.links,
                   .strict_only = count_strict_only(ledger),
                   .remarks = {ledger.remarks.begin(), ledger.remarks.end()}}};
  run.skipped().add_to(results.summary, settings.working_directory);
  for (std::string& remark : results.summary.remarks) {
    remark = without_passwords(std::move(remark));
  }
  if (baseline) {
    baseline->apply(inputs, results);
  }
  count_findings(results);
  return results;
}

std::string repository_root(const Settings& settings) { return root_in(FileTree(), settings); }

} // namespace doclint
