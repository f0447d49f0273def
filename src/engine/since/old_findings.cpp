#include "old_findings.h"

#include <fmt/format.h>

namespace doclint {
namespace {

/// What two findings must share to be one, from the surest sign to the weakest.
enum class Sign : std::uint8_t { line_of_file, target_in_file, missing_thing_in_file, line };

/// Empty if the finding does not have that sign.
std::string sign_of(const Finding& finding, std::string_view old_path, Sign sign) {
  if (finding.rule == "orphan-file") {
    return fmt::format("{}\n{}", finding.rule, old_path);
  }
  const std::string_view line = trim(finding.location.excerpt);
  switch (sign) {
  case Sign::line_of_file:
    return fmt::format("{}\n{}\n{}\n{}", finding.rule, old_path, finding.target, line);
  case Sign::target_in_file:
    return fmt::format("{}\n{}\n{}", finding.rule, old_path, finding.target);
  case Sign::missing_thing_in_file:
    // A moved page's dead link may have been rewritten with the others.
    return finding.group.empty() ? ""
                                 : fmt::format("{}\n{}\n{}", finding.rule, old_path, finding.group);
  case Sign::line:
    return fmt::format("{}\n{}\n{}", finding.rule, finding.target, line);
  }
  return {};
}

} // namespace

void mark_old_findings(std::span<Finding> findings, std::span<const Finding> old,
                       const Changes& changes) {
  std::vector<bool> is_taken(old.size());
  for (const Sign sign :
       {Sign::line_of_file, Sign::target_in_file, Sign::missing_thing_in_file, Sign::line}) {
    std::multimap<std::pair<std::string, Level>, std::size_t> untaken;
    for (std::size_t at = 0; at < old.size(); ++at) {
      if (!is_taken[at]) {
        untaken.emplace(std::pair(sign_of(old[at], old[at].location.path, sign), old[at].level),
                        at);
      }
    }
    for (Finding& finding : findings) {
      // A file that could not be read must never pass as checked.
      if (finding.is_old || untaken.empty() || finding.rule == "unreadable-file") {
        continue;
      }
      const std::string key = sign_of(finding, changes.old_path_of(finding.location.path), sign);
      const auto match = untaken.lower_bound({key, finding.level});
      if (!key.empty() && match != untaken.end() && match->first.first == key) {
        finding.is_old = is_taken[match->second] = true;
        untaken.erase(match);
      }
    }
  }
}

} // namespace doclint
