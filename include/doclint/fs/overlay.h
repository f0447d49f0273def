#pragma once

#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"

namespace doclint {

/// Files in memory that lie over another file system, such as an editor's unsaved text.
class Overlay final : public FileSystem {
public:
  /// With nothing below it, it holds only what is put in.
  explicit Overlay(const FileSystem* below = nullptr) : below_(below) {}

  /// Adds or replaces a file, and the directories above it. Not while a run reads the overlay.
  void put(const std::string& path, std::string bytes);

  DirectoryListing list(const std::string& directory) const override;
  ListedName examine(const std::string& path) const override;
  std::string link_target(const std::string& path) const override;
  std::string_view read(const std::string& path, std::string& buffer,
                        std::size_t most) const override;
  std::optional<std::int64_t> modified(const std::string& path) const override;

private:
  const FileSystem* below_;
  StringMap<std::string> files_;
  StringMap<StringSet> directories_; ///< with the names that lead to `files_`
};

} // namespace doclint
