#pragma once

#include "doclint/fs/file_system.h"
#include "doclint/fs/write.h"

#include <atomic>

namespace doclint {

/// The disk, with a watch on whether one file is read, under any of its names.
class ReadWatch final : public FileSystem {
public:
  explicit ReadWatch(std::string watched) : watched_(std::move(watched)) {}

  bool was_read() const { return was_read_; }

  DirectoryListing list(const std::string& path) const override { return disk().list(path); }
  ListedName examine(const std::string& path) const override { return disk().examine(path); }
  std::string link_target(const std::string& path) const override {
    return disk().link_target(path);
  }
  std::optional<std::int64_t> modified(const std::string& path) const override {
    return disk().modified(path);
  }
  std::string_view read(const std::string& path, std::string& buffer,
                        std::size_t most) const override {
    if (is_same_file(path, watched_)) {
      was_read_ = true;
    }
    return disk().read(path, buffer, most);
  }

private:
  std::string watched_;
  mutable std::atomic<bool> was_read_ = false;
};

} // namespace doclint
