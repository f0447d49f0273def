#pragma once

#include "doclint/base/strings.h"
#include "doclint/core/finding.h"
#include "doclint/core/link.h"
#include "doclint/core/resolution.h"

#include <atomic>
#include <map>
#include <mutex>
#include <set>

namespace doclint {

/// An http(s) link that waits for `--online`. A site has millions, so it holds no text.
struct ExternalLink {
  const std::string* url; ///< one of the ledger's `external_urls`
  Span span;
  Position begin;
  Position end;
  Dialect dialect;
};

struct CitingFile {
  std::string path;
  Format format;
  std::size_t text_hash; ///< `StringHash` of the text that the spans index
  std::vector<ExternalLink> links;
};

/// A finding that this run does not report, but another might.
struct Withheld {
  std::string_view rule;
  Span span;
  bool needs_only_strict = false;

  friend auto operator<=>(const Withheld&, const Withheld&) = default;
};

/// What a run saw at one place that has the target of a baseline entry.
struct Sighting {
  enum class Kind : std::uint8_t {
    decided,   ///< the link holds, or its page does and lacks the anchor
    undecided, ///< it may be as broken as before
    complaint, ///< `rule` found fault with it, be that reported or not
  };
  Span span;
  Kind kind;
  std::string_view rule{};

  static Sighting of_link(Span span, const Resolution& resolution);
};

/// A file that has entries in the baseline.
struct WatchedFile {
  /// By the entries' targets. The keys are set before any file is checked.
  StringMap<std::vector<Sighting>> sightings;
  bool was_judged = false;
  bool was_unreadable = false; ///< as a whole or in part
};

/// What judging one file gave.
struct FileRecord {
  std::string path;
  std::vector<Finding> findings{};
  std::vector<Withheld> withheld{};
  std::size_t links = 0;
  bool mentions_doclint = false; ///< so it may hold suppression comments
  bool is_unreadable = false;
};

/// Collects what the checkers find. Any thread may add; the members are read once all are done.
class Ledger {
public:
  void add(FileRecord record);
  void add(CitingFile file);
  const std::string* keep_external_url(std::string url);
  /// Keeps the sighting if the file has a baseline entry for this target.
  void sight(WatchedFile& file, const std::string& target, Sighting sighting);
  /// Null for a file without baseline entries.
  WatchedFile* watched(std::string_view path);
  void count_links(std::size_t count);
  void remark(std::string sentence);

  std::vector<Finding> findings;
  StringSet external_urls;
  std::vector<CitingFile> citing_files;
  std::map<std::string, std::vector<Withheld>> withheld;
  std::set<std::string> files_mentioning_doclint;
  std::set<std::string> remarks;
  StringMap<WatchedFile> watched_files;
  std::size_t links = 0;
  /// Memory ran out where that could not be thrown, so findings are missing.
  std::atomic<bool> is_incomplete = false;

private:
  std::mutex mutex_;
};

} // namespace doclint
