#pragma once

#include "doclint/fs/file_system.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace doclint {

class GitIgnores;

/// A file or directory. Its address is its identity, and lasts as long as its tree.
class Entry {
public:
  Entry(const FileSystem& files, const Entry* parent, ListedName listed);
  Entry(Entry&& other) noexcept;
  ~Entry();

  const Entry* parent() const { return parent_; }
  /// Null at the top of a git checkout: what lies above it is another project's matter.
  const Entry* parent_in_checkout() const { return child(".git") != nullptr ? nullptr : parent_; }
  const std::string& name() const { return name_; }
  std::string path() const;
  EntryKind kind() const { return kind_; }
  bool is_file() const { return kind_ == EntryKind::file; }
  bool is_directory() const { return kind_ == EntryKind::directory; }
  bool is_symlink() const { return is_symlink_; }

  /// Sorted by name, and listed on first use.
  std::span<const Entry> children() const;
  /// Letter case matters, whatever the file system does.
  const Entry* child(std::string_view name) const;
  /// The same, but a broken symlink counts.
  const Entry* listed(std::string_view name) const;
  /// Follows a relative path, `.` and `..` included. Null where it leads nowhere.
  const Entry* find(std::string_view relative) const;
  /// The errno of a directory that could not be listed, else 0.
  int listing_error() const;
  /// The file system that it lies in.
  const FileSystem& files() const;

private:
  struct Listing;
  const Listing& listing() const;

  const Entry* parent_;
  std::string name_;
  EntryKind kind_;
  bool is_symlink_;
  std::unique_ptr<Listing> listing_; ///< directories only
};

/// A file system as one run sees it: each directory is listed once. Any thread may use it.
/// Paths are absolute.
class FileTree {
public:
  explicit FileTree(const FileSystem& files);
  ~FileTree();

  const FileSystem& files() const { return root_.files(); }

  /// Null for a missing file or a broken symlink.
  const Entry* find(std::string_view path) const { return root_.find(path); }
  bool exists(std::string_view path) const { return find(path) != nullptr; }
  bool is_file(std::string_view path) const;
  bool is_directory(std::string_view path) const;
  /// The path with every symlink resolved, as far as it exists. Empty if symlinks loop.
  std::string real_path(std::string_view path) const;
  const GitIgnores& ignores() const { return *ignores_; }

  /// The nearest directory, from `directory` upwards, that holds `name`; else empty.
  std::string directory_holding(std::string_view name, std::string_view directory) const;
  /// The top level of the git checkout around `directory`; else empty.
  std::string git_root(std::string_view directory) const {
    return directory_holding(".git", directory);
  }

private:
  Entry root_;
  std::unique_ptr<GitIgnores> ignores_;
};

} // namespace doclint
