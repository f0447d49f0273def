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

std::string listed(const std::vector<std::string>& parts) {
  if (parts.size() < 2) {
    return parts.empty() ? "" : parts.front();
  }
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

/// "No problems" is kept for a run that checked all that it was given.
std::string outcome(const Summary& summary, std::string found) {
  if (found.empty() && summary.files == 0) {
    return "Nothing was checked";
  }
  if (found.empty() && summary.unchecked > 0) {
    found = summary.known > 0 ? "Found nothing new" : "Found nothing";
  } else if (found.empty()) {
    found = summary.known > 0 ? "No new problems" : "No problems";
  }
  std::string text = fmt::format("{} in {} ({})", found, counted(summary.files, "file"),
                                 counted(summary.links, "link"));
  if (summary.unchecked > 0) {
    text += fmt::format("; {} {} not checked", counted(summary.unchecked, "file"),
                        summary.unchecked == 1 ? "was" : "were");
  }
  return text;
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

std::string summary_line(const Summary& summary) {
  std::vector<std::string> counts;
  for (const auto& [count, noun] : {std::pair{summary.errors, "error"},
                                    {summary.warnings, "warning"},
                                    {summary.notes, "note"}}) {
    if (count > 0) {
      counts.push_back(counted(count, noun));
    }
  }
  std::string line = outcome(summary, listed(counts));
  for (const auto& [count, clause] : {std::pair{summary.fixed, "; {} fixed"},
                                      {summary.fixable, "; {} fixable with --fix"},
                                      {summary.known, "; {} known from the baseline"},
                                      {summary.mended, "; {} mended since the baseline"},
                                      {summary.strict_only, "; --strict would add {}"}}) {
    if (count > 0) {
      line += fmt::format(fmt::runtime(clause), count);
    }
  }
  line += '.';
  for (const std::string& remark : summary.remarks) {
    line += ' ' + remark;
  }
  return line;
}

} // namespace doclint
