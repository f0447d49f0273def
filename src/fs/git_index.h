#pragma once

#include "git_settings.h"

#include <array>
#include <vector>

namespace doclint {

/// What git notes of a file, to tell later that it has not changed. Each part has 32 bits.
struct FileStamp {
  std::pair<std::uint32_t, std::uint32_t> changed;  ///< seconds and nanoseconds
  std::pair<std::uint32_t, std::uint32_t> modified; ///< the same
  std::uint32_t size;

  friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

struct IndexEntry {
  std::string path; ///< relative to the top; a sparse index has directories, which end in `/`
  FileStamp stamp;
  std::array<char, 32> object; ///< the first `GitSettings::hash_size` bytes count
  bool is_left_out;            ///< of a sparse checkout
};

/// Sorted by path. A missing or damaged index has none.
std::vector<IndexEntry> index_entries(const FileSystem& files, const GitSettings& settings);

/// An object's id as git prints it.
std::string hexadecimal(std::string_view bytes);

} // namespace doclint
