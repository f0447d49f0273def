#pragma once

#include "doclint/base/strings.h"
#include "doclint/core/checked_file.h"
#include "doclint/core/finding.h"
#include "link_graph.h"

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
  bool is_counted; ///< false for a bare URL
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
struct Observation {
  enum class Kind : std::uint8_t {
    decided,   ///< the link holds, or its page does and lacks the anchor
    undecided, ///< it may be as broken as before
    complaint, ///< `rule` found fault with it, be that reported or not
  };
  Span span;
  Kind kind;
  std::string_view rule{};

  static Observation of_link(Span span, const Resolution& resolution);
};

/// A file that has entries in the baseline.
struct WatchedFile {
  /// By the entries' targets. The keys are set before any file is checked.
  StringMap<std::vector<Observation>> observations;
  bool was_judged = false;
  bool was_unreadable = false; ///< as a whole or in part
};

/// What judging one file gave.
struct FileRecord {
  std::string path;
  std::vector<Finding> findings{};
  std::vector<Withheld> withheld{};
  LinkCounts links{};
  bool mentions_doclint = false; ///< so it may hold suppression comments
  bool is_unreadable = false;
};

/// Collects what the rules find. Any thread may add; the members are read once all are done.
class Ledger {
public:
  void add(FileRecord record);
  void add(CitingFile file);
  const std::string* keep_external_url(std::string url);
  /// Keeps the observation if the file has a baseline entry for this target.
  void observe(WatchedFile& file, const std::string& target, Observation observation);
  /// Null for a file without baseline entries.
  WatchedFile* watched(std::string_view path);
  void count(const LinkCounts& counts);
  void remark(std::string sentence);
  void describe(std::string line);

  std::vector<Finding> findings;
  StringSet external_urls;
  std::vector<CitingFile> citing_files;
  std::map<std::string, std::vector<Withheld>> withheld;
  std::set<std::string> files_mentioning_doclint;
  std::set<std::string> remarks;
  std::set<std::string> details;
  StringMap<WatchedFile> watched_files;
  LinkCounts links;
  /// Only in a run that looks for orphans, as are the files and directories that it has searched.
  std::optional<LinkGraph> link_graph;
  std::vector<std::string> searched_for_orphans;

private:
  std::mutex mutex_;
};

} // namespace doclint
