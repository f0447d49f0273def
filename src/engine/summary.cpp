#include "summary.h"

#include "doclint/base/paths.h"
#include "passwords.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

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

/// The folders above a finding that hold nothing but generated or vendored files.
std::vector<std::string_view> foreign_folders_of(const Finding& finding, std::string_view top) {
  std::vector<std::string_view> folders;
  for (std::string_view folder = parent_of(finding.location.path);
       folder.size() > top.size() && is_within(folder, top); folder = parent_of(folder)) {
    if ((is_built(finding.format) && !finding.origin) ||
        is_vendor_directory(file_name_of(folder))) {
      folders.push_back(folder);
    }
  }
  return folders;
}

} // namespace

Summary summary_of(const Run& run, std::span<const Input> inputs) {
  Ledger& ledger = run.ledger();
  Summary summary{.files = inputs.size() - run.own_reports(),
                  .links = ledger.links.total(),
                  .held = ledger.links.held,
                  .external = ledger.links.of(Reason::external),
                  .strict_only = count_strict_only(ledger),
                  .remarks = {ledger.remarks.begin(), ledger.remarks.end()}};
  for (const ReasonText& reason : local_reasons()) {
    if (const std::size_t count = ledger.links.of(reason.reason); count > 0) {
      summary.unjudged += count;
      summary.unjudged_by_reason[reason.id] = count;
    }
  }
  run.skipped().add_to(summary, run.settings().working_directory);
  for (std::string& remark : summary.remarks) {
    remark = without_passwords(std::move(remark));
  }
  return summary;
}

std::vector<std::string> details_of(const Run& run) {
  const Settings& settings = run.settings();
  if (!settings.verbose) {
    return {};
  }
  std::vector<std::string> details{
      "configuration: " + (settings.config_file.empty() ? "none" : run.shown(settings.config_file)),
      "checkout: " + run.shown(settings.checkout)};
  std::ranges::transform(run.ledger().details, std::back_inserter(details), without_passwords);
  run.skipped().list_in(details, settings.working_directory);
  return details;
}

void remark_on_noisy_folder(const Run& run, Results& results) {
  constexpr std::size_t least_findings = 20;
  const Settings& settings = run.settings();
  const std::string top(settings.config_file.empty() ? settings.working_directory
                                                     : parent_of(settings.config_file));
  // Whoever names a built site wants its findings.
  if (!is_source_tree(*run.tree().find(top)) ||
      std::ranges::any_of(settings.paths, [&](const std::string& path) { return path != top; })) {
    return;
  }
  std::map<std::string_view, std::size_t> counts;
  for (const Finding& finding : results.findings) {
    for (const std::string_view folder : foreign_folders_of(finding, top)) {
      ++counts[folder];
    }
  }
  // The innermost of equally full folders sorts last.
  const auto fullest = std::max_element(counts.rbegin(), counts.rend(),
                                        [](auto& a, auto& b) { return a.second < b.second; });
  if (fullest != counts.rend() && fullest->second >= least_findings &&
      2 * fullest->second > results.findings.size()) {
    results.summary.remarks.push_back(fmt::format(
        "{0} of the {1} findings are in {2}/, which looks generated or vendored; to leave it out, "
        "add exclude = [\"/{2}/\"] to doclint.toml.",
        fullest->second, results.findings.size(), relative_path(fullest->first, top)));
  }
}

} // namespace doclint
