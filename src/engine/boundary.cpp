#include "boundary.h"

#include <algorithm>
#include <set>

namespace doclint {

void confine_findings(const Run& run, std::vector<Finding>& findings) {
  struct File {
    bool may_quote;
    std::string real_path;
  };
  StringMap<File> files;
  StringSet behind_symlinks;
  const auto file_at = [&](const std::string& path) -> const File& {
    auto known = files.find(path);
    if (known == files.end()) {
      known = files.emplace(path, File{run.may_quote(path), run.tree().real_path(path)}).first;
      if (known->second.real_path != path) {
        behind_symlinks.insert(known->second.real_path);
      }
    }
    return known->second;
  };
  std::erase_if(findings, [&](const Finding& f) { return !file_at(f.location.path).may_quote; });
  for (Finding& finding : findings) {
    if (finding.origin && !file_at(finding.origin->path).may_quote) {
      finding.origin.reset();
    }
  }
  if (behind_symlinks.empty()) {
    return;
  }

  // The graver finding stays, and of equal ones that under the file's own name.
  std::set<std::tuple<std::string_view, Span, std::string_view, std::string_view>> seen;
  std::vector<Finding*> order;
  for (Finding& finding : findings) {
    if (behind_symlinks.contains(file_at(finding.location.path).real_path)) {
      order.push_back(&finding);
    }
  }
  std::ranges::stable_sort(order, std::greater{}, [&](const Finding* finding) {
    const std::string& path = finding->location.path;
    return std::pair(finding->level, file_at(path).real_path == path);
  });
  for (Finding* finding : order) {
    const Location& at = finding->location;
    if (!seen.emplace(file_at(at.path).real_path, at.span, finding->rule, finding->target).second) {
      finding->level = Level::off;
    }
  }
  std::erase_if(findings, [](const Finding& finding) { return finding.level == Level::off; });
}

} // namespace doclint
