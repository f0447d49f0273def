#include "results.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

auto identity_of(const Finding& finding) {
  return std::tie(finding.location.path, finding.location.span, finding.rule, finding.target);
}

} // namespace

void sort_and_merge(std::vector<Finding>& findings) {
  const auto is_out_of_order = [](const Finding& a, const Finding& b) {
    return identity_of(a) >= identity_of(b);
  };
  if (std::ranges::adjacent_find(findings, is_out_of_order) == findings.end()) {
    return;
  }
  // A finding is large, so pointers are sorted and each finding moves once.
  std::vector<Finding*> order(findings.size());
  std::ranges::transform(findings, order.begin(), [](Finding& finding) { return &finding; });
  std::ranges::sort(order, [](const Finding* a, const Finding* b) {
    const auto place = identity_of(*a) <=> identity_of(*b);
    return std::is_neq(place)
               ? std::is_lt(place)
               : std::tie(b->level, a->message, a->help) < std::tie(a->level, b->message, b->help);
  });
  std::vector<Finding> sorted;
  sorted.reserve(order.size());
  for (Finding* finding : order) {
    // Two ways in which a file is unreadable may stand at one place.
    if (sorted.empty() || identity_of(sorted.back()) != identity_of(*finding) ||
        (finding->rule == "unreadable-file" && sorted.back().message != finding->message)) {
      sorted.push_back(std::move(*finding));
    }
  }
  findings = std::move(sorted);
}

void add_fingerprints(std::vector<Finding>& findings, const std::string& root) {
  std::string_view file;
  std::string relative;
  // Sorting brings the repeats of a key together with fewer cache misses than a hash table has.
  std::vector<std::string> keys;
  std::vector<std::pair<std::uint64_t, std::size_t>> order;
  for (const Finding& finding : findings) {
    if (finding.location.path != file) {
      file = finding.location.path;
      relative = relative_path(file, root);
    }
    keys.push_back(fmt::format("{}\n{}\n{}\n", finding.rule, relative, finding.target));
    order.emplace_back(stable_hash(keys.back()), order.size());
  }
  std::ranges::sort(order);
  std::vector<unsigned> repeats(findings.size());
  for (std::size_t at = 1; at < order.size(); ++at) {
    if (order[at].first == order[at - 1].first) {
      repeats[order[at].second] = repeats[order[at - 1].second] + 1;
    }
  }
  for (std::size_t at = 0; at < findings.size(); ++at) {
    findings[at].fingerprint =
        fmt::format("{:016x}", stable_hash(keys[at] + std::to_string(repeats[at])));
  }
}

void count_findings(Results& results) {
  Summary& summary = results.summary;
  for (const Finding& finding : results.findings) {
    summary.errors += finding.level == Level::error ? 1 : 0;
    summary.warnings += finding.level == Level::warning ? 1 : 0;
    summary.notes += finding.level == Level::note ? 1 : 0;
    summary.fixable += finding.fix ? 1 : 0;
    summary.unsafe_fixable += finding.has_unsafe_fix ? 1 : 0;
  }
}

} // namespace doclint
