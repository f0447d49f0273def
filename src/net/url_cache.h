#pragma once

#include "doclint/base/strings.h"

#include <optional>

namespace doclint::net {

/// A page that was alive.
struct CacheEntry {
  std::int64_t checked_at = 0; ///< in seconds since 1970
  std::string moved_to{};
  /// The allowed hosts and the credentials that earned the success; see `is_met`.
  std::vector<std::string> needs{};
  std::vector<std::string> fragments{}; ///< those that passed, sorted
};

/// Successes of earlier runs, by URL. docs/online.md describes the file.
/// It never fails a run: what goes wrong is told by `remark()`.
class UrlCache {
public:
  /// With no directory or an age of 0, it holds and saves nothing.
  UrlCache(std::string directory, double max_age);

  /// Null if there is no entry young enough.
  const CacheEntry* find(std::string_view url) const;
  void remember(std::string url, CacheEntry entry);
  void forget(std::string url);
  /// Merges the changes into the file as it now is, which another run may have written.
  void save();

  /// Empty while all is well.
  const std::string& remark() const { return remark_; }

private:
  StringMap<CacheEntry> load();
  void tell(const std::string& what_happened);
  std::string path() const { return directory_ + "/urls.tsv"; }

  std::string directory_;
  double max_age_;
  bool is_on_;
  bool is_damaged_ = false;
  std::int64_t opened_at_;
  std::string remark_;
  StringMap<CacheEntry> entries_;
  StringMap<std::optional<CacheEntry>> changes_;
};

} // namespace doclint::net
