#include "doclint/fs/standard_input.h"

#include "doclint/fs/file_system.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

namespace doclint {

std::string read_standard_input() {
  std::string bytes;
  std::array<char, 65536> block{};
  while (std::feof(stdin) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stdin));
    if (std::ferror(stdin) != 0) {
      throw FileError("standard input cannot be read");
    }
    if (bytes.size() > max_file_size) {
      throw FileError("standard input is larger than the limit of a file");
    }
  }
  return bytes;
}

std::optional<std::string> poll_standard_input(std::chrono::milliseconds wait) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  if (::poll(&input, 1, static_cast<int>(wait.count())) <= 0) {
    return "";
  }
  std::array<char, 65536> block{};
  const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
  if (count > 0) {
    return std::string(block.data(), static_cast<std::size_t>(count));
  }
  return count < 0 && (errno == EINTR || errno == EAGAIN) ? std::optional<std::string>("")
                                                          : std::nullopt;
}

} // namespace doclint
