#include "doclint/fs/open_watch.h"

#include <sys/stat.h>

namespace doclint {
namespace {

std::atomic<OpenWatch*>& current_watch() {
  static std::atomic<OpenWatch*> watch = nullptr;
  return watch;
}

} // namespace

OpenWatch::OpenWatch(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) == 0) {
    device_ = status.st_dev;
    inode_ = status.st_ino;
    current_watch() = this;
  }
}

OpenWatch::~OpenWatch() { current_watch() = nullptr; }

void OpenWatch::notice(int descriptor) {
  OpenWatch* watch = current_watch();
  struct stat status{};
  if (watch != nullptr && ::fstat(descriptor, &status) == 0 && status.st_dev == watch->device_ &&
      status.st_ino == watch->inode_) {
    watch->was_opened_ = true;
  }
}

} // namespace doclint
