#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace doclint {

/// Notices whether doclint opens a file, under any of its names and on any thread.
/// Only one watch may exist at a time.
class OpenWatch {
public:
  explicit OpenWatch(const std::string& path);
  OpenWatch(const OpenWatch&) = delete;
  OpenWatch& operator=(const OpenWatch&) = delete;
  ~OpenWatch();

  bool was_opened() const { return was_opened_; }

  /// Told of every file that is opened. It costs no system call unless a watch exists.
  static void notice(int descriptor);

private:
  std::uint64_t device_ = 0;
  std::uint64_t inode_ = 0;
  std::atomic<bool> was_opened_ = false;
};

} // namespace doclint
