#include "skipped_files.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doclint {

void SkippedFiles::add(std::string path, std::string_view reason, bool was_named) {
  const std::lock_guard lock(mutex_);
  by_path_.try_emplace(std::move(path), Skip{std::string(reason), was_named});
}

void SkippedFiles::add_if_documentation(const Entry& file) {
  const std::string extension = ascii_lower(extension_of(file.name()));
  if (is_one_of(
          extension,
          ".adoc .asciidoc .dita .docbook .markdoc .mdoc .mdown .mediawiki "
          ".mkd .myst .org .pod .qmd .rdoc .rest .rmd .svx .tex .texi .texinfo .textile .typ")) {
    const std::lock_guard lock(mutex_);
    unread_by_type_[extension].insert(&file);
  }
}

std::string SkippedFiles::unread_documentation() const {
  std::vector<std::string> counts;
  counts.reserve(unread_by_type_.size());
  for (const auto& [extension, files] : unread_by_type_) {
    counts.push_back(counted(files.size(), extension + " file"));
  }
  return fmt::format("{}", fmt::join(counts, ", "));
}

void SkippedFiles::list_in(std::vector<std::string>& details,
                           const std::string& working_directory) const {
  for (const auto& [path, skip] : by_path_) {
    details.push_back(
        fmt::format("skipped {}: {}", relative_path(path, working_directory), skip.reason));
  }
  for (const auto& [extension, files] : unread_by_type_) {
    const std::size_t first = details.size();
    for (const Entry* file : files) {
      details.push_back(fmt::format("skipped {}: doclint does not read {} files",
                                    relative_path(file->path(), working_directory), extension));
    }
    std::sort(details.begin() + static_cast<std::ptrdiff_t>(first), details.end());
  }
}

void SkippedFiles::add_to(Summary& summary, const std::string& working_directory) const {
  constexpr std::size_t most_listed = 10;
  std::map<std::string_view, std::vector<std::string>> by_reason;
  for (const auto& [path, skip] : by_path_) {
    summary.unchecked += skip.was_named ? 1 : 0;
    by_reason[skip.reason].push_back(
        path.starts_with("/dev/") ? path : relative_path(path, working_directory));
  }
  for (const auto& [extension, files] : unread_by_type_) {
    summary.unread_by_type[extension] = files.size();
  }
  if (!unread_by_type_.empty()) {
    summary.remarks.push_back("Not read: " + unread_documentation() + '.');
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
