#include "git_index.h"

#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"

#include <algorithm>

// The format is that of gitformat-index(5), versions 2 to 4.
namespace doclint {
namespace {

/// Throws FileError past the end.
class IndexCursor {
public:
  explicit IndexCursor(std::string_view bytes) : rest_(bytes) {}

  std::size_t left() const { return rest_.size(); }
  static void require(bool condition) {
    if (!condition) {
      throw FileError("it is damaged");
    }
  }
  std::string_view bytes(std::size_t count) {
    require(count <= rest_.size());
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  std::string_view until_nul() {
    const std::string_view text = bytes(rest_.find('\0'));
    bytes(1);
    return text;
  }
  std::uint64_t number(std::size_t size) {
    std::uint64_t value = 0;
    for (const char byte : bytes(size)) {
      value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
  }
  std::uint64_t varint() {
    std::uint64_t byte = number(1);
    std::uint64_t value = byte & 0x7FU;
    while ((byte & 0x80U) != 0) {
      byte = number(1);
      value = (value + 1) << 7U | (byte & 0x7FU);
    }
    return value;
  }

private:
  std::string_view rest_;
};

FileStamp read_stamp(IndexCursor& cursor) {
  constexpr std::size_t from_device_to_group = 20;
  const auto next = [&] { return static_cast<std::uint32_t>(cursor.number(4)); };
  FileStamp stamp{.changed = {next(), next()}, .modified = {next(), next()}};
  cursor.bytes(from_device_to_group);
  stamp.size = next();
  return stamp;
}

std::vector<IndexEntry> read_entries(IndexCursor& cursor, std::size_t hash_size) {
  constexpr std::size_t longest_path = 4096;
  constexpr unsigned has_more_flags = 0x4000;
  constexpr unsigned skips_work_tree = 0x4000;
  IndexCursor::require(cursor.bytes(4) == "DIRC");
  const std::uint64_t version = cursor.number(4);
  IndexCursor::require(version >= 2 && version <= 4);
  std::vector<IndexEntry> entries;
  std::string path;
  for (std::uint64_t count = cursor.number(4); count > 0; --count) {
    const std::size_t start = cursor.left();
    IndexEntry entry{.stamp = read_stamp(cursor)};
    std::ranges::copy(cursor.bytes(hash_size), entry.object.begin());
    entry.is_left_out =
        (cursor.number(2) & has_more_flags) != 0 && (cursor.number(2) & skips_work_tree) != 0;
    // Version 4 says how much of the previous path to drop; the others pad to 8 bytes.
    const std::uint64_t dropped = version == 4 ? cursor.varint() : path.size();
    IndexCursor::require(dropped <= path.size());
    path.erase(path.size() - dropped).append(cursor.until_nul());
    IndexCursor::require(path.size() <= longest_path);
    cursor.bytes(version == 4 ? 0 : (8 - (start - cursor.left()) % 8) % 8);
    entry.path = path;
    entries.push_back(std::move(entry));
  }
  return entries;
}

/// Empties the paths that an EWAH bitmap marks: runs of equal words, each followed by literal ones.
void clear_deleted(IndexCursor& bitmap, std::vector<IndexEntry>& entries) {
  bitmap.bytes(4);
  IndexCursor words(bitmap.bytes(8 * bitmap.number(4)));
  std::size_t at = 0;
  const auto apply = [&](std::uint64_t word) {
    for (unsigned bit = 0; bit < 64 && at < entries.size(); ++bit, ++at) {
      if ((word >> bit & 1U) != 0) {
        entries[at].path.clear();
      }
    }
  };
  while (words.left() > 0) {
    const std::uint64_t marker = words.number(8);
    for (std::uint64_t run = marker >> 1U & 0xFFFFFFFFU; run > 0 && at < entries.size(); --run) {
      apply((marker & 1U) != 0 ? ~std::uint64_t{0} : 0);
    }
    for (std::uint64_t literals = marker >> 33U; literals > 0; --literals) {
      apply(words.number(8));
    }
  }
}

/// A split index keeps most entries in a second file, which its `link` extension names.
std::vector<IndexEntry> read_shared_entries(const FileSystem& files, IndexCursor link,
                                            const GitSettings& settings) {
  const std::string bytes = files.read_bytes(settings.directory + "/sharedindex." +
                                             hexadecimal(link.bytes(settings.hash_size)));
  IndexCursor cursor(bytes);
  std::vector<IndexEntry> entries = read_entries(cursor, settings.hash_size);
  if (link.left() > 0) {
    clear_deleted(link, entries);
  }
  return entries;
}

} // namespace

std::string hexadecimal(std::string_view bytes) {
  std::string digits;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    digits += {"0123456789abcdef"[byte >> 4U], "0123456789abcdef"[byte & 15U]};
  }
  return digits;
}

std::vector<IndexEntry> index_entries(const FileSystem& files, const GitSettings& settings) {
  try {
    const std::string bytes = files.read_bytes(settings.directory + "/index");
    IndexCursor cursor(bytes);
    std::vector<IndexEntry> entries = read_entries(cursor, settings.hash_size);
    while (cursor.left() != settings.hash_size) {
      const std::string_view extension = cursor.bytes(4);
      const IndexCursor content(cursor.bytes(cursor.number(4)));
      if (extension == "link") {
        std::ranges::move(read_shared_entries(files, content, settings),
                          std::back_inserter(entries));
      }
    }
    if (!std::ranges::is_sorted(entries, {}, &IndexEntry::path)) {
      std::ranges::sort(entries, {}, &IndexEntry::path);
    }
    return entries;
  } catch (const FileError&) {
    return {};
  }
}

} // namespace doclint
