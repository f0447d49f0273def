#include "doclint/fs/file_system.h"

#include "descriptor.h"
#include "doclint/base/strings.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

namespace doclint {
namespace {

std::string_view read_up_to(const std::string& path, std::size_t most, std::string& buffer) {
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

} // namespace

std::string_view read_bytes(const std::string& path, std::string& buffer) {
  return read_up_to(path, npos, buffer);
}

std::string read_bytes(const std::string& path) { return read_start(path, npos); }

std::string read_start(const std::string& path, std::size_t size) {
  std::string bytes;
  bytes.resize(read_up_to(path, size, bytes).size());
  return bytes;
}

void normalize_text(std::string& bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
  }
  std::size_t kept = bytes.find('\r');
  if (kept == npos) {
    return;
  }
  for (std::size_t at = kept; at < bytes.size(); ++at) {
    if (bytes[at] != '\r') {
      bytes[kept++] = bytes[at];
    } else if (char_at(bytes, at + 1) != '\n') {
      bytes[kept++] = '\n';
    }
  }
  bytes.resize(kept);
}

std::string read_text(const std::string& path) {
  std::string text = read_bytes(path);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw FileError("it is UTF-16; save it as UTF-8");
  }
  if (contains(text, '\0')) {
    throw FileError("it holds NUL bytes, as UTF-16 or a binary file does; save it as UTF-8");
  }
  normalize_text(text);
  return text;
}

std::optional<std::string> try_read_text(const std::string& path) {
  try {
    return read_text(path);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

} // namespace doclint
