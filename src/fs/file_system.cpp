#include "doclint/fs/file_system.h"

#include "doclint/base/strings.h"

namespace doclint {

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

std::string FileSystem::read_bytes(const std::string& path, std::size_t most) const {
  std::string buffer;
  const std::string_view bytes = read(path, buffer, most);
  if (bytes.data() != buffer.data()) {
    return std::string(bytes);
  }
  buffer.resize(bytes.size());
  return buffer;
}

std::string FileSystem::read_text(const std::string& path) const {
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

std::optional<std::string> FileSystem::try_read_text(const std::string& path) const {
  try {
    return read_text(path);
  } catch (const FileError&) {
    return std::nullopt;
  }
}

} // namespace doclint
