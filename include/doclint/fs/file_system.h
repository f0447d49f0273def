#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace doclint {

inline constexpr std::size_t max_file_size = std::size_t{512} << 20U;

/// A file could not be read or written. The message gives the cause, without the path.
class FileError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Reads a regular file into `buffer`, which only ever grows, and returns a view of its bytes.
/// Never blocks on a FIFO or device. Throws FileError.
std::string_view read_bytes(const std::string& path, std::string& buffer);
std::string read_bytes(const std::string& path);
/// At most the first `size` bytes. Throws FileError.
std::string read_start(const std::string& path, std::size_t size);

/// Drops a UTF-8 byte order mark and turns CR LF and CR into LF, so no parser meets them.
void normalize_text(std::string& bytes);
/// A source file as every parser gets it: `normalize_text` of its bytes.
/// Throws FileError, also for UTF-16 and for NUL bytes.
std::string read_text(const std::string& path);
/// For a file that is only consulted, whose absence leaves an answer unknown.
std::optional<std::string> try_read_text(const std::string& path);

} // namespace doclint
