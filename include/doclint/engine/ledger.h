#pragma once

#include "doclint/model/finding.h"
#include "doclint/model/mention.h"
#include "doclint/text/strings.h"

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

/// What judging one file gave.
struct FileRecord {
  std::string path;
  std::vector<Finding> findings{};
  std::vector<Withheld> withheld{};
  std::size_t links = 0;
  bool mentions_doclint = false; ///< so it may hold suppression comments
};

/// Collects what the checkers find. Any thread may add; the members are read once all are done.
class Ledger {
public:
  void add(FileRecord record);
  void add(CitingFile file);
  const std::string* keep_external_url(std::string url);
  void count_links(std::size_t count);
  void remark(std::string sentence);

  std::vector<Finding> findings;
  StringSet external_urls;
  std::vector<CitingFile> citing_files;
  std::map<std::string, std::vector<Withheld>> withheld;
  std::set<std::string> files_mentioning_doclint;
  std::set<std::string> remarks;
  std::size_t links = 0;

private:
  std::mutex mutex_;
};

} // namespace doclint
