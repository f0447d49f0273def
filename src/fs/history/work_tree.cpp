#include "work_tree.h"

#include "../platform.h"
#include <sys/stat.h>

#include <algorithm>

namespace doclint {
namespace {

std::optional<FileStamp> stamp_of(const std::string& path) {
  struct stat status{};
  if (::lstat(path.c_str(), &status) != 0) {
    return std::nullopt;
  }
  const auto narrowed = [](const timespec& time) {
    return std::pair(static_cast<std::uint32_t>(time.tv_sec),
                     static_cast<std::uint32_t>(time.tv_nsec));
  };
  return FileStamp{narrowed(changed_at(status)), narrowed(modified_at(status)),
                   static_cast<std::uint32_t>(status.st_size)};
}

} // namespace

WorkTree::WorkTree(const FileTree& tree, const std::string& top)
    : top_(top), settings_(read_git_settings(tree, top)), index_(index_entries(disk(), settings_)),
      index_stamp_(stamp_of(settings_.directory + "/index")) {}

bool WorkTree::still_has(const TreeEntry& old) const {
  const auto entry = std::ranges::lower_bound(index_, old.path, {}, &IndexEntry::path);
  // A file as young as the index may have changed again within the clock's tick.
  return entry != index_.end() && entry->path == old.path &&
         hexadecimal({entry->object.data(), settings_.hash_size}) == old.object && index_stamp_ &&
         entry->stamp.modified < index_stamp_->modified &&
         stamp_of(top_ + '/' + old.path) == entry->stamp;
}

bool WorkTree::leaves_out(const TreeEntry& old) const {
  const auto after = std::ranges::upper_bound(index_, old.path, {}, &IndexEntry::path);
  if (after == index_.begin()) {
    return false;
  }
  const IndexEntry& entry = after[-1];
  return entry.is_left_out &&
         (entry.path.ends_with('/') ? old.path.starts_with(entry.path) : old.path == entry.path) &&
         !stamp_of(top_ + '/' + old.path);
}

} // namespace doclint
