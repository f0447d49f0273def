#include "doclint/files/write.h"

#include "descriptor.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <random>

namespace doclint {
namespace {

/// Holds back Ctrl-C and its kin, so that they leave no temporary file behind.
class SignalsHeld {
public:
  SignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      sigaddset(&held, signal);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
  sigset_t before_{};
};

void copy_ownership(const struct stat& from, int to) {
  // Only root may give a file away. Anyone else ends up owning it, as with any editor.
  if (::fchown(to, from.st_uid, from.st_gid) != 0 && errno != EPERM) {
    throw_errno();
  }
  if (::fchmod(to, from.st_mode & 07777U) != 0) {
    throw_errno();
  }
}

} // namespace

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) {
      throw_errno();
    }
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
}

void write_output(const std::string& path, std::string_view bytes) {
  struct stat status{};
  // Replacing /dev/stdout would cut the file that it was redirected to off from its other writers.
  if (path.starts_with("/dev/std") || path.starts_with("/dev/fd/") ||
      (::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode))) {
    const Descriptor stream(::open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
    write_all(stream.number(), bytes);
    return;
  }
  std::error_code reported_below;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), reported_below);
  write_atomically(path, bytes);
}

void write_atomically(const std::string& path, std::string_view bytes) {
  std::error_code error;
  const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
  if (error) {
    throw FileError(error.message());
  }
  struct stat status{};
  const bool exists = ::stat(target.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    throw FileError("it is not a regular file");
  }
  // The mode is asked too, because root passes every access check.
  if (exists && ((status.st_mode & 0222U) == 0 || ::access(target.c_str(), W_OK) != 0)) {
    throw FileError("it is read-only");
  }

  const SignalsHeld held;
  const std::filesystem::path temporary =
      target.parent_path() / (".doclint-" + std::to_string(std::random_device{}()) + ".tmp");
  const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  try {
    if (exists) {
      copy_ownership(status, file.number());
    }
    write_all(file.number(), bytes);
    if (::fsync(file.number()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
      throw_errno();
    }
  } catch (const FileError&) {
    ::unlink(temporary.c_str());
    throw;
  }
}

} // namespace doclint
