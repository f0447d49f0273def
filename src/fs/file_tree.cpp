#include "doclint/fs/file_tree.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/git_ignores.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <mutex>

namespace doclint {

struct Entry::Listing {
  explicit Listing(const FileSystem& system) : files(system) {}

  const FileSystem& files;
  std::atomic<bool> ready = false;
  std::mutex mutex;
  std::vector<Entry> children;
  int error = 0;
  /// A directory may be entered but not listed. Its children are then found one by one.
  StringMap<Entry> found_singly;
};

Entry::Entry(const FileSystem& files, const Entry* parent, ListedName listed)
    : parent_(parent), name_(std::move(listed.name)), kind_(listed.kind),
      is_symlink_(listed.is_symlink),
      listing_(kind_ == EntryKind::directory ? std::make_unique<Listing>(files) : nullptr) {}
Entry::Entry(Entry&& other) noexcept = default;
Entry::~Entry() = default;

std::string Entry::path() const {
  std::size_t size = 0;
  for (const Entry* part = this; part->parent_ != nullptr; part = part->parent_) {
    size += part->name_.size() + 1;
  }
  std::string path(std::max<std::size_t>(size, 1), '/');
  for (const Entry* part = this; part->parent_ != nullptr; part = part->parent_) {
    size -= part->name_.size() + 1;
    part->name_.copy(&path[size + 1], npos);
  }
  return path;
}

const Entry::Listing& Entry::listing() const {
  if (!listing_->ready.load(std::memory_order_acquire)) {
    const std::lock_guard lock(listing_->mutex);
    if (!listing_->ready) {
      DirectoryListing listed = files().list(path());
      std::ranges::sort(listed.names, {}, &ListedName::name);
      listing_->error = listed.error;
      listing_->children.reserve(listed.names.size());
      for (ListedName& child : listed.names) {
        listing_->children.emplace_back(files(), this, std::move(child));
      }
      listing_->ready.store(true, std::memory_order_release);
    }
  }
  return *listing_;
}

std::span<const Entry> Entry::children() const {
  return is_directory() ? std::span(listing().children) : std::span<const Entry>{};
}

const FileSystem& Entry::files() const { return (listing_ ? listing_ : parent_->listing_)->files; }

int Entry::listing_error() const { return is_directory() ? listing().error : 0; }

const Entry* Entry::listed(std::string_view name) const {
  if (listing_error() == EACCES) {
    const ListedName child = files().examine(join_path(path(), name));
    const std::lock_guard lock(listing_->mutex);
    return &listing_->found_singly.try_emplace(child.name, files(), this, child).first->second;
  }
  const std::span<const Entry> all = children();
  const auto match = std::ranges::lower_bound(
      all, name, {}, [](const Entry& entry) { return std::string_view(entry.name_); });
  return match != all.end() && match->name_ == name ? &*match : nullptr;
}

const Entry* Entry::child(std::string_view name) const {
  const Entry* entry = listed(name);
  return entry != nullptr && entry->kind_ != EntryKind::broken ? entry : nullptr;
}

const Entry* Entry::find(std::string_view relative) const {
  const Entry* entry = this;
  while (entry != nullptr && !relative.empty()) {
    const std::string_view part = relative.substr(0, relative.find('/'));
    relative.remove_prefix(std::min(relative.size(), part.size() + 1));
    if (part == "..") {
      entry = entry->parent_ != nullptr ? entry->parent_ : entry;
    } else if (!part.empty() && part != ".") {
      entry = entry->child(part);
    }
  }
  return entry;
}

FileTree::FileTree(const FileSystem& files)
    : root_(files, nullptr, {"", EntryKind::directory}),
      ignores_(std::make_unique<GitIgnores>(*this)) {}
FileTree::~FileTree() = default;

std::string FileTree::real_path(std::string_view path) const {
  constexpr int most_symlinks = 40; // as in Linux
  int symlinks = 0;
  const Entry* entry = &root_;
  std::string expanded;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find('/'));
    const std::string_view rest = path.substr(std::min(path.size(), part.size() + 1));
    const Entry* next =
        part.empty() || part == "." || part == ".." ? entry->find(part) : entry->listed(part);
    if (next == nullptr) {
      return join_path(entry->path(), path);
    }
    path = rest;
    if (!next->is_symlink()) {
      entry = next;
      continue;
    }
    const std::string target = files().link_target(next->path());
    if (target.empty() || ++symlinks > most_symlinks) {
      return {};
    }
    entry = target.starts_with('/') ? &root_ : entry;
    path = expanded = (target + '/').append(rest);
  }
  return entry->path();
}

bool FileTree::is_file(std::string_view path) const {
  const Entry* entry = find(path);
  return entry != nullptr && entry->is_file();
}

bool FileTree::is_directory(std::string_view path) const {
  const Entry* entry = find(path);
  return entry != nullptr && entry->is_directory();
}

std::string FileTree::directory_holding(std::string_view name, std::string_view directory) const {
  for (const Entry* entry = find(directory); entry != nullptr; entry = entry->parent()) {
    if (entry->find(name) != nullptr) {
      return entry->path();
    }
  }
  return {};
}

} // namespace doclint
