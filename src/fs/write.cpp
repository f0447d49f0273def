#include "doclint/fs/write.h"

#include "descriptor.h"
#include "file_access.h"
#include "platform.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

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

/// Any change to a file, be it to its mode or ACL, renews its `st_ctim`. That clock ticks only
/// every few milliseconds, so the bytes are compared too.
bool is_untouched(const std::string& path, const struct stat& before, std::string_view bytes) {
  struct stat now{};
  return disk().read_bytes(path) == bytes && ::stat(path.c_str(), &now) == 0 &&
         now.st_ino == before.st_ino && changed_at(now).tv_sec == changed_at(before).tv_sec &&
         changed_at(now).tv_nsec == changed_at(before).tv_nsec;
}

} // namespace

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      // The parent made the pipe non-blocking, as Node.js does, and its reader is behind.
      pollfd stream{.fd = descriptor, .events = POLLOUT, .revents = 0};
      if (::poll(&stream, 1, -1) < 0 && errno != EINTR) {
        throw_errno();
      }
    } else if (errno != EINTR) {
      throw_errno();
    }
  }
}

std::string write_target(const std::string& path) {
  std::error_code error;
  const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
  return error ? path : target.string();
}

bool is_same_file(const std::string& a, const std::string& b) {
  struct stat first{};
  struct stat second{};
  return ::stat(a.c_str(), &first) == 0 && ::stat(b.c_str(), &second) == 0 &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool is_stream(const std::string& path) {
  struct stat status{};
  // Replacing /dev/stdout would cut the file that it was redirected to off from its other writers.
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") ||
         (::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode));
}

void write_output(const std::string& path, std::string_view bytes) {
  if (is_stream(path)) {
    const Descriptor stream(::open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
    write_all(stream.number(), bytes);
    return;
  }
  std::error_code reported_below;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), reported_below);
  write_atomically(path, bytes);
}

void write_atomically(const std::string& path, std::string_view bytes,
                      std::optional<std::string_view> expected) {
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
  // Until it has the original's group and ACL, a replacement is for its writer alone.
  const mode_t mode = exists ? status.st_mode & 0600U : 0666U;
  const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  try {
    write_all(file.number(), bytes);
    if (exists) {
      copy_access(target, status, file.number());
    }
    if (::fsync(file.number()) != 0) {
      throw_errno();
    }
    if (expected && !is_untouched(target, status, *expected)) {
      throw FileError("it changed while it was being fixed");
    }
    if (::rename(temporary.c_str(), target.c_str()) != 0) {
      throw_errno();
    }
  } catch (...) {
    ::unlink(temporary.c_str());
    throw;
  }
}

} // namespace doclint
