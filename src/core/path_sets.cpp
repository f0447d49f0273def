#include "doclint/core/path_sets.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint {

PathSets::PathSets(const std::vector<const std::vector<PathPattern>*>& sets) {
  std::map<std::string, std::pair<std::vector<std::string_view>, std::vector<std::size_t>>> by_base;
  for (std::size_t set = 0; set < sets.size(); ++set) {
    for (const PathPattern& pattern : *sets[set]) {
      auto& [globs, set_of_pattern] = by_base[pattern.base];
      globs.emplace_back(pattern.glob);
      set_of_pattern.push_back(set);
    }
  }
  for (auto& [base, patterns] : by_base) {
    groups_.emplace(base, Group{IgnoreRules(patterns.first), std::move(patterns.second)});
  }
}

void PathSets::add_covering(const Group& group, std::string_view relative, bool is_directory,
                            std::vector<std::size_t>& sets) {
  for (std::size_t end = 0; end != npos;) {
    end = relative.find('/', end + 1);
    const auto matches = group.rules.matches(relative.substr(0, end), is_directory || end != npos);
    // The last match within a set decides, so that `!` can take a pattern back.
    for (std::size_t at = 0; at < matches.size(); ++at) {
      const std::size_t set = group.set_of_pattern[matches[at].pattern];
      const bool is_last =
          at + 1 == matches.size() || group.set_of_pattern[matches[at + 1].pattern] != set;
      if (is_last && matches[at].ignores) {
        sets.push_back(set);
      }
    }
  }
}

std::vector<std::size_t> PathSets::covering(std::string_view path, bool is_directory) const {
  std::vector<std::size_t> sets;
  for (const auto& [base, group] : groups_) {
    // Outside its directory, only a pattern that may match at any depth still applies.
    const std::string relative = relative_path(path, is_within(path, base) ? base : "/");
    if (relative != ".") {
      add_covering(group, relative, is_directory, sets);
    }
  }
  std::ranges::sort(sets);
  sets.erase(std::ranges::unique(sets).begin(), sets.end());
  return sets;
}

} // namespace doclint
