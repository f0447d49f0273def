#include "url_cache.h"

#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/lock.h"
#include "doclint/fs/write.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <sys/stat.h>

namespace doclint::net {
namespace {

constexpr std::string_view cache_heading = "doclint url cache ";
constexpr std::int64_t cache_version = 1;
/// Entries outlive this run's age limit, as another run may have a longer one.
constexpr double shortest_retention = 30 * 24 * 60 * 60;

std::optional<std::int64_t> cache_number(std::string_view digits) {
  std::int64_t number = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  return error == std::errc{} && stop == end && number >= 0 ? std::optional(number) : std::nullopt;
}

std::string list_field(const std::vector<std::string>& items) {
  std::string field;
  for (const std::string& item : items) {
    field += (field.empty() ? "" : " ") + percent_encode(item, ":/[]");
  }
  return field;
}

std::vector<std::string> list_items(std::string_view field) {
  std::vector<std::string> items;
  if (!field.empty()) {
    std::ranges::transform(split(field, ' '), std::back_inserter(items), percent_decode);
  }
  return items;
}

std::string cache_line(const std::string& url, const CacheEntry& entry) {
  return url + '\t' + std::to_string(entry.checked_at) + '\t' + entry.moved_to + '\t' +
         list_field(entry.needs) + '\t' + list_field(entry.fragments) + '\n';
}

bool read_cache_line(std::string_view line, StringMap<CacheEntry>& entries) {
  const std::vector<std::string_view> fields = split(line, '\t');
  const auto checked_at = fields.size() == 5 ? cache_number(fields[1]) : std::nullopt;
  if (!checked_at || !is_http_url(fields[0])) {
    return false;
  }
  entries.emplace(fields[0], CacheEntry{*checked_at, std::string(fields[2]), list_items(fields[3]),
                                        list_items(fields[4])});
  return true;
}

/// The query of a cached URL may hold a token, so no other user is to read the file.
constexpr mode_t private_mode = 0600;

/// While it lives, new files and directories are private from their first moment.
class PrivateCreation {
public:
  PrivateCreation() : before_(::umask(0077)) {}
  PrivateCreation(const PrivateCreation&) = delete;
  PrivateCreation& operator=(const PrivateCreation&) = delete;
  ~PrivateCreation() { ::umask(before_); }

private:
  mode_t before_;
};

} // namespace

UrlCache::UrlCache(std::string directory, double max_age)
    : directory_(std::move(directory)), max_age_(max_age),
      is_on_(!directory_.empty() && max_age > 0), opened_at_(std::time(nullptr)) {
  if (is_on_) {
    entries_ = load();
  }
}

StringMap<CacheEntry> UrlCache::load() {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path(), error);
  if (!std::filesystem::exists(status)) {
    return {};
  }
  // A cache directory inside a checkout can hold a pull request's link to any other file.
  if (std::filesystem::is_symlink(status)) {
    is_on_ = false;
    tell("is a symbolic link, so it was not used");
    return {};
  }
  const std::string text = disk().try_read_text(path()).value_or("");
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto version = lines.front().starts_with(cache_heading)
                           ? cache_number(lines.front().substr(cache_heading.size()))
                           : std::nullopt;
  if (version > cache_version) {
    is_on_ = false;
    tell("is from a newer doclint, so it was not used");
    return {};
  }
  // Earlier releases left the file readable by all, and a run that adds nothing never calls `save`.
  if (version == cache_version) {
    ::chmod(path().c_str(), private_mode);
  }
  StringMap<CacheEntry> entries(lines.size());
  if (version != cache_version || !text.ends_with('\n') ||
      !std::all_of(lines.begin() + 1, lines.end() - 1,
                   [&](std::string_view line) { return read_cache_line(line, entries); })) {
    is_damaged_ = true;
    tell("was damaged and has been rebuilt");
    return {};
  }
  return entries;
}

void UrlCache::tell(const std::string& what_happened) {
  remark_ = "The URL cache " + path() + ' ' + what_happened + '.';
}

const CacheEntry* UrlCache::find(std::string_view url) const {
  const auto known = entries_.find(url);
  if (known == entries_.end()) {
    return nullptr;
  }
  const auto age = static_cast<double>(opened_at_ - known->second.checked_at);
  return age >= 0 && age < max_age_ ? &known->second : nullptr;
}

void UrlCache::remember(std::string url, CacheEntry entry) {
  std::ranges::sort(entry.fragments);
  changes_[std::move(url)] = std::move(entry);
}

void UrlCache::forget(std::string url) {
  if (entries_.contains(url)) {
    changes_[std::move(url)] = std::nullopt;
  }
}

void UrlCache::save() {
  if (!is_on_ || (changes_.empty() && !is_damaged_)) {
    return;
  }
  try {
    const PrivateCreation privately;
    const UpdateLock lock(std::filesystem::absolute(path()));
    StringMap<CacheEntry> merged = load();
    if (!is_on_) {
      return;
    }
    for (auto& [url, entry] : changes_) {
      if (entry) {
        merged[url] = std::move(*entry);
      } else {
        merged.erase(url);
      }
    }
    std::vector<std::string> lines;
    for (const auto& [url, entry] : merged) {
      if (static_cast<double>(opened_at_ - entry.checked_at) <
          std::max(max_age_, shortest_retention)) {
        lines.push_back(cache_line(url, entry));
      }
    }
    std::ranges::sort(lines);
    std::string text = std::string(cache_heading) + std::to_string(cache_version) + '\n';
    for (const std::string& line : lines) {
      text += line;
    }
    // The new file takes the mode of the one that it replaces.
    if (std::error_code missing; std::filesystem::is_regular_file(path(), missing) &&
                                 ::chmod(path().c_str(), private_mode) != 0) {
      throw FileError(std::strerror(errno));
    }
    write_atomically(path(), text);
    changes_.clear();
    is_damaged_ = false;
  } catch (const FileError& error) {
    is_on_ = false;
    tell(std::string("could not be written: ") + error.what());
  }
}

} // namespace doclint::net
