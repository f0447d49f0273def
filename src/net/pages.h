#pragma once

#include "doclint/net/guard.h"
#include "url_cache.h"
#include "visit.h"

namespace doclint::net {

/// One page to fetch, for all the links that differ only in their fragment.
struct Page {
  WebUrl url;
  std::vector<std::string> fragments{}; ///< those that name an anchor; sorted, each once
  std::optional<PageOutcome> outcome{};
  bool is_from_cache = false;
};

/// The URLs of a run, grouped by page.
class Pages {
public:
  /// `urls` must outlive this object.
  explicit Pages(std::span<const std::string_view> urls);

  std::vector<Page>& all() { return pages_; }
  /// One for each URL. Every page has its outcome by now.
  std::vector<Resolution> resolutions() const;

private:
  Resolution resolution_of(std::size_t link) const;

  std::span<const std::string_view> urls_;
  /// For each URL; `npos` where it cannot be fetched.
  std::vector<std::size_t> page_indexes_;
  std::vector<Page> pages_;
};

/// What to keep of a page that is alive.
CacheEntry cache_entry_for(const Page& page, const Guard& guard);
/// Whether this run has the `--allow-host` or credential that `need`, of `CacheEntry::needs`,
/// names.
bool is_met(std::string_view need, const Guard& guard);

} // namespace doclint::net
