#include "skipped_files.h"

#include "doclint/base/paths.h"

#include <fmt/format.h>

namespace doclint {

void SkippedFiles::add(std::string path, std::string_view reason, bool was_named) {
  const std::lock_guard lock(mutex_);
  by_path_.try_emplace(std::move(path), Skip{std::string(reason), was_named});
}

void SkippedFiles::add_to(Summary& summary, const std::string& working_directory) const {
  constexpr std::size_t most_listed = 10;
  std::map<std::string_view, std::vector<std::string>> by_reason;
  for (const auto& [path, skip] : by_path_) {
    summary.unchecked += skip.was_named ? 1 : 0;
    by_reason[skip.reason].push_back(
        path.starts_with("/dev/") ? path : relative_path(path, working_directory));
  }
  for (auto& [reason, paths] : by_reason) {
    const std::size_t count = paths.size();
    if (count > most_listed) {
      paths.resize(most_listed);
      paths.back() += fmt::format(" and {} more", count - most_listed);
    }
    summary.remarks.push_back(count == 1 ? fmt::format("Skipped {}: {}.", paths.front(), reason)
                                         : fmt::format("Skipped {} files, each because {}: {}.",
                                                       count, reason, fmt::join(paths, ", ")));
  }
}

} // namespace doclint
