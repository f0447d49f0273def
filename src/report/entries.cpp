#include "entries.h"

#include "doclint/base/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

bool is_in_output_only(const Finding& finding) {
  return is_built(finding.format) && !finding.origin;
}

/// The key of a source's place leaves out the rule, which may differ between source and output.
std::string folding_key(const Finding& finding) {
  if (is_in_output_only(finding)) {
    return fmt::format("{}\n{}\n{}", finding.rule, name_of(finding.level),
                       finding.group.empty() ? finding.target : finding.group);
  }
  return fmt::format("{}\n{}", finding.source().path, finding.source().span.begin);
}

} // namespace

std::vector<ReportEntry> fold_findings(const std::vector<Finding>& findings) {
  std::vector<ReportEntry> entries;
  StringMap<std::size_t> entry_at;
  // Only a traced finding can join the entry of a source.
  const bool any_traced =
      std::ranges::any_of(findings, [](const Finding& f) { return f.origin.has_value(); });
  for (const Finding& finding : findings) {
    if (!is_built(finding.format)) {
      if (any_traced) {
        entry_at.emplace(folding_key(finding), entries.size());
      }
      entries.push_back({&finding, {}});
    }
  }
  for (const Finding& finding : findings) {
    if (!is_built(finding.format)) {
      continue;
    }
    const auto [known, is_new] = entry_at.emplace(folding_key(finding), entries.size());
    if (is_new) {
      entries.push_back({&finding, {}});
    }
    ReportEntry& entry = entries[known->second];
    entry.lead = finding.level > entry.lead->level ? &finding : entry.lead;
    if (!is_new || finding.origin) {
      entry.seen_in.push_back(&finding);
    }
  }
  std::ranges::stable_sort(entries, {}, [](const ReportEntry& entry) {
    return std::tie(entry.lead->source().path, entry.lead->source().span.begin);
  });
  return entries;
}

std::vector<std::string> help_lines(const Finding& finding) {
  std::vector<std::string> lines;
  if (!finding.suggestion.empty()) {
    lines.push_back(fmt::format("did you mean \"{}\"?", finding.suggestion));
  }
  if (!finding.help.empty()) {
    lines.push_back(finding.help);
  }
  return lines;
}

} // namespace doclint
