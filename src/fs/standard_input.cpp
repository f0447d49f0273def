#include "doclint/fs/standard_input.h"

#include "doclint/fs/file_system.h"

#include <array>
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

} // namespace doclint
