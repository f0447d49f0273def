#include "descriptor.h"
#include "doclint/base/paths.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <memory>

namespace doclint {
namespace {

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

class Disk final : public FileSystem {
public:
  DirectoryListing list(const std::string& path) const override {
    const std::unique_ptr<DIR, int (*)(DIR*)> directory(::opendir(path.c_str()), ::closedir);
    if (!directory) {
      return {.error = errno};
    }
    DirectoryListing listing;
    while (const dirent* listed = ::readdir(directory.get())) {
      const std::string_view name = listed->d_name;
      if (name == "." || name == "..") {
        continue;
      }
      if (listed->d_type == DT_REG || listed->d_type == DT_DIR) {
        listing.names.push_back(
            {std::string(name), listed->d_type == DT_REG ? EntryKind::file : EntryKind::directory});
      } else {
        listing.names.push_back(examine(join_path(path, name)));
      }
    }
    return listing;
  }

  ListedName examine(const std::string& path) const override {
    struct stat status{};
    return {std::string(file_name_of(path)), kind_on_disk(path),
            ::lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode)};
  }

  std::string link_target(const std::string& path) const override {
    std::error_code leaves_it_empty;
    return std::filesystem::read_symlink(path, leaves_it_empty);
  }

  std::string_view read(const std::string& path, std::string& buffer,
                        std::size_t most) const override {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY));
    struct stat status{};
    if (::fstat(file.number(), &status) != 0) {
      throw_errno();
    }
    if (!S_ISREG(status.st_mode)) {
      throw FileError("it is not a regular file");
    }
    const std::size_t size = std::min(most, static_cast<std::size_t>(status.st_size));
    if (size > max_file_size) {
      throw FileError("it is larger than the limit of " + std::to_string(max_file_size >> 20U) +
                      " MiB");
    }
    if (buffer.size() < size) {
      buffer.clear(); // so that growing copies nothing
      buffer.resize(size);
    }
    std::size_t filled = 0;
    while (filled < size) {
      const ssize_t count = ::read(file.number(), &buffer[filled], size - filled);
      if (count == 0) {
        break;
      }
      if (count < 0 && errno != EINTR) {
        throw_errno();
      }
      filled += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    return {buffer.data(), filled};
  }

  std::optional<std::int64_t> modified(const std::string& path) const override {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path, error);
    return error ? std::nullopt : std::optional<std::int64_t>(time.time_since_epoch().count());
  }
};

} // namespace

const FileSystem& disk() {
  static const Disk the_disk;
  return the_disk;
}

} // namespace doclint
