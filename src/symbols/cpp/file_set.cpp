#include "doclint/symbols/cpp/file_set.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"

#include <algorithm>

namespace doclint::doxygen {

FileSet::FileSet(const FileTree& tree, std::span<const std::string> paths, bool recursive) {
  const auto add_entry = [&](const Entry& file) { add(file.path()); };
  for (const std::string& path : paths) {
    const Entry* entry = tree.find(path);
    if (entry == nullptr) {
      continue;
    }
    if (!entry->is_directory()) {
      add(path);
    } else if (recursive) {
      walk(tree, *entry, IgnoredFiles::visit, add_entry);
    } else {
      std::ranges::for_each(entry->children(), add_entry);
    }
  }
}

void FileSet::add(const std::string& path) {
  const auto [entry, is_new] = paths_.try_emplace(std::string(file_name_of(path)));
  entry->second.push_back(path);
  if (is_new) {
    names_.push_back(entry->first);
  }
}

std::span<const std::string> FileSet::named(std::string_view name) const {
  const auto entry = paths_.find(name);
  return entry == paths_.end() ? std::span<const std::string>() : entry->second;
}

const std::string* FileSet::find(std::string_view written) const {
  const std::string end = join_path("/", written);
  for (const std::string& path : named(file_name_of(end))) {
    if (path.ends_with(end)) {
      return &path;
    }
  }
  return nullptr;
}

Suggestion FileSet::nearest(std::string_view written) const {
  const std::string_view name = file_name_of(written);
  if (paths_.contains(name)) {
    return sole(std::string(name == written ? "" : name), named(name).size() == 1);
  }
  // The extension must not make a short name look close.
  Suggestion near = near_names_.nearest(name, names_);
  const std::string_view stem = without_extension(name);
  Nearest stems(stem);
  stems.offer(without_extension(near));
  return stems.best().empty() && stem != without_extension(near) ? "" : near;
}

} // namespace doclint::doxygen
