#pragma once

#include "doclint/core/context.h"
#include "site.h"

namespace doclint::markdown {

/// Finds the site that a page belongs to. Any thread may use it.
class Sites {
public:
  explicit Sites(const Context& run) : run_(run) {}

  /// Null if only GitHub renders the page. Remarks on the site's settings that do not parse.
  const Site* site_of(const std::string& page, std::string_view text) const;

private:
  const Site* find_site(const std::string& page, std::string_view text) const;
  const Site* configured_site_of(const std::string& page) const;
  const Site* implied_site_of(const std::string& page, std::string_view text) const;
  const std::vector<Site>& sites_in(const Entry& directory) const;

  const Context& run_;
  mutable OnceMap<std::vector<Site>> sites_;
  mutable OnceMap<Site> implied_sites_;
  mutable OnceMap<Site> github_pages_;
};

} // namespace doclint::markdown
