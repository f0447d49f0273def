#include "moves.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"
#include "words.h"

#include <algorithm>

namespace doclint {
namespace {

constexpr std::size_t compared_bytes = 1U << 20U;
/// A phrase that more files share, as a licence is, does not point to one of them.
constexpr std::size_t most_holders = 8;

using Hashes = std::vector<std::uint64_t>;

/// Each pair of neighbouring words, or for a binary file the whole. Sorted, and each once.
Hashes phrases_of(std::string_view bytes) {
  Hashes phrases;
  if (contains(bytes, '\0')) {
    return {stable_hash(bytes)};
  }
  std::uint64_t previous = 0;
  for (const std::string_view word : runs_in(bytes, is_word)) {
    const std::uint64_t hash = stable_hash(word);
    phrases.push_back(previous * 31 + hash);
    previous = hash;
  }
  std::ranges::sort(phrases);
  phrases.erase(std::ranges::unique(phrases).begin(), phrases.end());
  return phrases;
}

/// What the file is looked up by, besides its phrases: many files may have the same text.
Hashes place_keys_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return {stable_hash(name), stable_hash(join_path(file_name_of(parent_of(path)), name))};
}

struct Likeness {
  double shared = 0;        ///< of the longer file's phrases
  std::size_t same_end = 0; ///< parts at the end of the paths

  friend auto operator<=>(const Likeness&, const Likeness&) = default;
};

Likeness likeness_of(std::string_view a_path, const Hashes& a, std::string_view b_path,
                     const Hashes& b) {
  Likeness likeness;
  for (; a_path != "/" && file_name_of(a_path) == file_name_of(b_path); ++likeness.same_end) {
    a_path = parent_of(a_path);
    b_path = parent_of(b_path);
  }
  Hashes shared;
  std::ranges::set_intersection(a, b, std::back_inserter(shared));
  const std::size_t most = std::max(a.size(), b.size());
  // Only its name tells one empty file from another.
  likeness.shared = most == 0 ? static_cast<double>(likeness.same_end > 0)
                              : static_cast<double>(shared.size()) / static_cast<double>(most);
  return likeness;
}

/// The best partner of a file so far.
struct BestPartner {
  Likeness likeness{.shared = 0.5};
  std::size_t partner = npos; ///< npos while there is none, or a tie

  void offer(const Likeness& other, std::size_t candidate) {
    if (other >= likeness) {
      partner = other > likeness ? candidate : npos;
      likeness = other;
    }
  }
};

/// A page may change its markup's extension as it moves; any other file keeps its own.
std::string kind_of_file(std::string_view path) {
  const std::optional<Format> format = format_of(path);
  return format ? (is_code(*format) ? "code" : "page") : ascii_lower(extension_of(path));
}

class GoneFiles {
public:
  GoneFiles(const FileSystem& old, std::span<const std::string> paths) {
    for (const std::string& path : paths) {
      kinds_.insert(kind_of_file(path));
      const std::size_t file = phrases_.size();
      phrases_.push_back(phrases_of(old.read_bytes(path, compared_bytes)));
      for (const Hashes& keys : {phrases_.back(), place_keys_of(path)}) {
        std::ranges::for_each(keys, [&](std::uint64_t key) { holders_.emplace_back(key, file); });
      }
    }
    std::ranges::sort(holders_);
  }

  bool has_kind_of(std::string_view path) const { return kinds_.contains(kind_of_file(path)); }
  const Hashes& phrases(std::size_t file) const { return phrases_[file]; }

  /// The few that share the most with a new file.
  std::vector<std::size_t> like(std::string_view path, const Hashes& phrases) const {
    std::map<std::size_t, std::size_t> votes;
    for (const Hashes& keys : {phrases, place_keys_of(path)}) {
      for (const std::uint64_t key : keys) {
        const auto found = std::ranges::equal_range(holders_, key, {}, &Holder::first);
        if (found.size() <= most_holders) {
          std::ranges::for_each(found, [&](const Holder& holder) { ++votes[holder.second]; });
        }
      }
    }
    std::vector<std::size_t> files(votes.size());
    std::ranges::transform(votes, files.begin(), [](const auto& vote) { return vote.first; });
    std::ranges::stable_sort(files, std::greater{}, [&](std::size_t file) { return votes[file]; });
    files.resize(std::min(files.size(), most_holders));
    return files;
  }

private:
  using Holder = std::pair<std::uint64_t, std::size_t>;

  StringSet kinds_;
  std::vector<Hashes> phrases_;
  std::vector<Holder> holders_;
};

} // namespace

std::map<std::string, std::string> find_moves(const FileSystem& old,
                                              std::span<const std::string> gone,
                                              const FileSystem& today,
                                              std::span<const std::string> added) {
  const GoneFiles gone_files(old, gone);
  std::vector<BestPartner> of_gone(gone.size());
  std::vector<BestPartner> of_added(added.size());
  for (std::size_t at = 0; at < added.size(); ++at) {
    if (!gone_files.has_kind_of(added[at])) {
      continue;
    }
    Hashes phrases;
    try {
      phrases = phrases_of(today.read_bytes(added[at], compared_bytes));
    } catch (const FileError&) {
      continue;
    }
    for (const std::size_t file : gone_files.like(added[at], phrases)) {
      const Likeness likeness =
          likeness_of(gone[file], gone_files.phrases(file), added[at], phrases);
      of_gone[file].offer(likeness, at);
      of_added[at].offer(likeness, file);
    }
  }
  std::map<std::string, std::string> moves;
  for (std::size_t file = 0; file < gone.size(); ++file) {
    if (const std::size_t at = of_gone[file].partner; at != npos && of_added[at].partner == file) {
      moves.emplace(gone[file], added[at]);
    }
  }
  return moves;
}

} // namespace doclint
