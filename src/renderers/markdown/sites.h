#pragma once

#include "doclint/core/context.h"
#include "site.h"

#include <map>
#include <mutex>

namespace doclint::markdown {

/// Finds the site that a page belongs to. Any thread may use it.
class Sites {
public:
  explicit Sites(const Context& run) : run_(run) {}

  /// Null if only GitHub renders the page. Remarks on the site's settings that do not parse.
  const Site* site_of(const std::string& page, std::string_view text) const;
  /// The sites that are configured in the directories above a file, the nearest first.
  std::vector<const Site*> sites_above(const std::string& path) const;
  /// Those that are configured in the directory, or in a folder such as `website` directly below.
  const std::vector<Site>& sites_in(const Entry& directory) const;
  /// Reports the links in the configuration of each site that `site_of` has given.
  void check_settings() const;

private:
  const Site* find_site(const std::string& page, std::string_view text) const;
  const Site* configured_site_of(const std::string& page) const;
  const Site* named_site_of(const std::string& page, const NamedRenderer& named) const;
  const Site* implied_site_of(const std::string& page, std::string_view text) const;

  const Context& run_;
  mutable OnceMap<std::vector<Site>> sites_;
  mutable OnceMap<Site> implied_sites_;
  mutable OnceMap<Site> named_sites_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, const Site*> used_; ///< by their configuration
};

} // namespace doclint::markdown
