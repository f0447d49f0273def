#include "doclint/fs/lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace doclint {

UpdateLock::UpdateLock(const std::string& file) {
  std::error_code reported_when_writing;
  const std::filesystem::path directory =
      std::filesystem::weakly_canonical(file, reported_when_writing).parent_path();
  std::filesystem::create_directories(directory, reported_when_writing);
  directory_ = ::open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  while (directory_ >= 0 && ::flock(directory_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

UpdateLock::~UpdateLock() {
  if (directory_ >= 0) {
    ::close(directory_);
  }
}

} // namespace doclint
