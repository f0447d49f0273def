#include "doclint/fs/moved_files.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <algorithm>
#include <cerrno>

namespace doclint {

std::string MovedFiles::old_path_of(const std::string& path) const {
  for (const Move& move : moves_) {
    if (is_within(path, move.to)) {
      return move.from + path.substr(move.to.size());
    }
  }
  return new_path_of(path) == path ? path : "";
}

std::string MovedFiles::new_path_of(const std::string& old_path) const {
  for (const Move& move : moves_) {
    if (is_within(old_path, move.from)) {
      return move.to + old_path.substr(move.from.size());
    }
  }
  return old_path;
}

DirectoryListing MovedFiles::list(const std::string& directory) const {
  DirectoryListing listing = below_.list(old_path_of(directory));
  StringSet changed;
  for (const Move& move : moves_) {
    if (parent_of(move.from) == directory) {
      changed.emplace(file_name_of(move.from));
    }
    if (move.to != directory && is_within(move.to, directory)) {
      const std::string below = relative_path(move.to, directory);
      changed.insert(below.substr(0, below.find('/')));
      listing.error = listing.error == ENOENT ? 0 : listing.error;
    }
  }
  std::erase_if(listing.names, [&](const ListedName& old) { return changed.contains(old.name); });
  for (const std::string& name : changed) {
    if (ListedName now = examine(join_path(directory, name)); now.kind != EntryKind::broken) {
      listing.names.push_back(std::move(now));
    }
  }
  return listing;
}

ListedName MovedFiles::examine(const std::string& path) const {
  ListedName listed = below_.examine(old_path_of(path));
  listed.name = file_name_of(path);
  if (std::ranges::any_of(
          moves_, [&](const Move& move) { return move.to != path && is_within(move.to, path); })) {
    listed.kind = EntryKind::directory;
  }
  return listed;
}

std::string MovedFiles::link_target(const std::string& path) const {
  return below_.link_target(old_path_of(path));
}

std::string_view MovedFiles::read(const std::string& path, std::string& buffer,
                                  std::size_t most) const {
  return below_.read(old_path_of(path), buffer, most);
}

std::optional<std::int64_t> MovedFiles::modified(const std::string& path) const {
  return below_.modified(old_path_of(path));
}

} // namespace doclint
