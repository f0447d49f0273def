#include "doclint/fs/file_tree.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/git_ignores.h"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <mutex>

namespace doclint {

struct Entry::Listing {
  std::atomic<bool> ready = false;
  std::mutex mutex;
  std::vector<Entry> children;
  int error = 0;
  /// A directory may be entered but not listed. Its children are then found one by one.
  StringMap<Entry> found_singly;
};

namespace {

struct Child {
  std::string name;
  EntryKind kind;
  bool is_symlink;
};

EntryKind kind_on_disk(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) {
    return EntryKind::broken;
  }
  if (S_ISDIR(status.st_mode)) {
    return EntryKind::directory;
  }
  return S_ISREG(status.st_mode) ? EntryKind::file : EntryKind::special;
}

Child examine(const std::string& directory, std::string_view name) {
  const std::string path = join_path(directory, name);
  struct stat status{};
  return {std::string(name), kind_on_disk(path),
          ::lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode)};
}

Child describe(const std::string& directory, const dirent& listed) {
  if (listed.d_type == DT_REG || listed.d_type == DT_DIR) {
    return {listed.d_name, listed.d_type == DT_REG ? EntryKind::file : EntryKind::directory, false};
  }
  return examine(directory, listed.d_name);
}

/// Returns errno if the directory cannot be listed.
int list_directory(const std::string& path, std::vector<Child>& children) {
  const std::unique_ptr<DIR, int (*)(DIR*)> directory(::opendir(path.c_str()), ::closedir);
  if (!directory) {
    return errno;
  }
  while (const dirent* listed = ::readdir(directory.get())) {
    const std::string_view name = listed->d_name;
    if (name != "." && name != "..") {
      children.push_back(describe(path, *listed));
    }
  }
  std::ranges::sort(children, {}, &Child::name);
  return 0;
}

} // namespace

Entry::Entry(const Entry* parent, std::string name, EntryKind kind, bool is_symlink)
    : parent_(parent), name_(std::move(name)), kind_(kind), is_symlink_(is_symlink),
      listing_(kind == EntryKind::directory ? std::make_unique<Listing>() : nullptr) {}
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
      std::vector<Child> children;
      listing_->error = list_directory(path(), children);
      listing_->children.reserve(children.size());
      for (Child& child : children) {
        listing_->children.emplace_back(this, std::move(child.name), child.kind, child.is_symlink);
      }
      listing_->ready.store(true, std::memory_order_release);
    }
  }
  return *listing_;
}

std::span<const Entry> Entry::children() const {
  return is_directory() ? std::span(listing().children) : std::span<const Entry>{};
}

int Entry::listing_error() const { return is_directory() ? listing().error : 0; }

const Entry* Entry::listed(std::string_view name) const {
  if (listing_error() == EACCES) {
    const Child child = examine(path(), name);
    const std::lock_guard lock(listing_->mutex);
    return &listing_->found_singly
                .try_emplace(child.name, this, child.name, child.kind, child.is_symlink)
                .first->second;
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

FileTree::FileTree()
    : root_(nullptr, "", EntryKind::directory, false),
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
    std::error_code error;
    const std::string target = std::filesystem::read_symlink(next->path(), error);
    if (error || ++symlinks > most_symlinks) {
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
