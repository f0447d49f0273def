#pragma once

#include <string>

namespace doclint {

/// Makes runs take turns at reading, merging and replacing one file. It locks the file's directory,
/// because the file itself is replaced, and a lock file would be left behind in the user's tree.
/// Where the file system has no such locks, it does nothing.
class UpdateLock {
public:
  /// Waits for its turn. Makes the directory if that is missing.
  explicit UpdateLock(const std::string& file);
  UpdateLock(const UpdateLock&) = delete;
  UpdateLock& operator=(const UpdateLock&) = delete;
  ~UpdateLock();

private:
  int directory_ = -1;
};

} // namespace doclint
