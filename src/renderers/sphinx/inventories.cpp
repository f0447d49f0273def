#include "inventories.h"

#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"
#include "doclint/fs/file_system.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

namespace doclint::sphinx {
namespace {

constexpr std::size_t largest_inventory = std::size_t{256} << 20U;

std::string inflated(std::string_view bytes) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  int status = inflateInit(&stream);
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  std::string text;
  std::array<char, std::size_t{1} << 14U> chunk{};
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunk.size();
    status = inflate(&stream, Z_NO_FLUSH);
    text.append(chunk.data(), chunk.size() - stream.avail_out);
    if (text.size() > largest_inventory) {
      throw FileError("it unpacks to more than the limit of " +
                      std::to_string(largest_inventory >> 20U) + " MiB");
    }
  }
  if (status != Z_STREAM_END) {
    throw FileError("its compressed part is damaged or cut short");
  }
  return text;
}

std::string entry_key(std::string_view type, std::string_view name) {
  return std::string(type) + " " +
         (type == "label" || type == "term" ? unicode_lower(name) : std::string(name));
}

/// A line is `name domain:type priority url title`, and the name may hold spaces.
void add_inventory_line(std::string_view line, StringSet& entries) {
  const std::vector<std::string_view> words = split(line, ' ');
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    const std::string_view type = words[at];
    const std::string_view priority = words[at + 1].substr(words[at + 1].starts_with('-') ? 1 : 0);
    if (contains(type, ':') && !priority.empty() && all_digits(priority)) {
      const std::string_view name = line.substr(0, span_within(line, type).begin - 1);
      const std::string_view domain = type.substr(0, type.find(':') + 1);
      entries.insert(entry_key(domain == "std:" ? type.substr(domain.size()) : type, name));
      entries.insert(entry_key(domain, name));
      return;
    }
  }
}

} // namespace

StringSet read_inventory(std::string_view bytes) {
  if (!bytes.starts_with("# Sphinx inventory version 2")) {
    throw FileError("it is not a Sphinx inventory of version 2");
  }
  constexpr int header_lines = 4;
  for (int line = 0; line < header_lines; ++line) {
    const std::size_t end = bytes.find('\n');
    bytes.remove_prefix(end == npos ? bytes.size() : end + 1);
  }
  const std::string text = inflated(bytes);
  StringSet entries;
  for (const std::string_view line : split(text, '\n')) {
    add_inventory_line(line, entries);
  }
  return entries;
}

Inventories::Inventories(const FileSystem& files, const Config& config, const std::string& root) {
  for (const InventorySource& source : config.inventories) {
    inventories_.push_back(read(files, source, root));
  }
}

Inventories::Inventory Inventories::read(const FileSystem& files, const InventorySource& source,
                                         const std::string& root) {
  for (const std::string& file : source.files) {
    // Sphinx reads the files after a URL only if that fails, so they may be out of date.
    if (file.empty()) {
      break;
    }
    const std::string path = join_path(root, file);
    try {
      return {unicode_lower(source.name), source.place, path,
              read_inventory(files.read_bytes(path))};
    } catch (const FileError& error) {
      unusable_.push_back({path, error.what()});
    }
  }
  return {unicode_lower(source.name), source.place};
}

std::optional<Resolution> Inventories::find(std::string_view type, std::string_view name) const {
  const std::size_t colon = name.find(':');
  std::optional<Resolution> remote;
  for (const Inventory& inventory : inventories_) {
    const bool is_named = colon != npos && (inventory.name.empty() ||
                                            inventory.name == unicode_lower(name.substr(0, colon)));
    if (!inventory.entries) {
      if (is_named && !remote) {
        remote = unjudged({Reason::remote_inventory, inventory.entry});
      }
      continue;
    }
    for (const std::string_view key : {name, is_named ? name.substr(colon + 1) : name}) {
      if (inventory.entries->contains(entry_key(type, key))) {
        return holds({inventory.path, std::string(key)});
      }
    }
  }
  return remote;
}

std::optional<Doubt> Inventories::unread() const {
  for (const Inventory& inventory : inventories_) {
    if (!inventory.entries) {
      return Doubt{Reason::remote_inventory, inventory.entry};
    }
  }
  return std::nullopt;
}

} // namespace doclint::sphinx
