#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace doclint {

inline constexpr std::size_t max_file_size = std::size_t{512} << 20U;

/// A file could not be read or written. The message gives the cause, without the path.
class FileError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// What a path leads to after following symlinks. `broken` is nothing, as behind a dangling one.
enum class EntryKind : std::uint8_t { file, directory, special, broken };

struct ListedName {
  std::string name;
  EntryKind kind;
  bool is_symlink = false;
};

struct DirectoryListing {
  std::vector<ListedName> names; ///< in any order
  int error = 0;                 ///< the errno of a directory that could not be listed
};

/// Where all that doclint reads comes from. Paths are absolute. Any thread may use it.
class FileSystem {
public:
  FileSystem() = default;
  FileSystem(const FileSystem&) = delete;
  FileSystem& operator=(const FileSystem&) = delete;
  virtual ~FileSystem() = default;

  virtual DirectoryListing list(const std::string& directory) const = 0;
  /// One name of a directory, which may be one that can be entered but not listed.
  virtual ListedName examine(const std::string& path) const = 0;
  /// As the symlink spells it; empty if the path is no symlink.
  virtual std::string link_target(const std::string& path) const = 0;
  /// Up to `most` bytes of a regular file. The view may refer to `buffer`, which only ever grows.
  /// Never blocks on a FIFO or device. Throws FileError.
  virtual std::string_view read(const std::string& path, std::string& buffer,
                                std::size_t most) const = 0;
  /// When a file last changed, in a unit that is only good for comparing.
  virtual std::optional<std::int64_t> modified(const std::string& path) const = 0;

  /// Throws FileError.
  std::string read_bytes(const std::string& path, std::size_t most = std::string::npos) const;
  /// A source file as every parser gets it: `normalize_text` of its bytes.
  /// Throws FileError, also for UTF-16 and for NUL bytes.
  std::string read_text(const std::string& path) const;
  /// For a file that is only consulted, whose absence leaves a link unjudged.
  std::optional<std::string> try_read_text(const std::string& path) const;
};

/// The machine's own files.
const FileSystem& disk();

/// Drops a UTF-8 byte order mark and turns CR LF and CR into LF, so no parser meets them.
void normalize_text(std::string& bytes);

} // namespace doclint
