#pragma once

#include "routes.h"

namespace doclint::markdown {

/// Resolves the links of pages that belong to a site. Any thread may use it.
class SiteLinks {
public:
  explicit SiteLinks(const Context& run) : run_(run), routes_(run.tree()) {}

  /// Where the site's model publishes the page, the link is judged as the site shows it. Any other
  /// page may be read on GitHub, so its link to a file that exists is never dead.
  Resolution resolve(const Link& link, const LinkContext& context, const Site& site) const;
  /// Judges an address that starts with `/` at the top of the site, as a full URL gives it.
  Resolution resolve_address(const std::string& address, const Site& site) const;
  /// Whether some generator would lead the link to a page, as `./setup` to `setup.md`.
  bool is_route(const Link& link, const LinkContext& context) const;

private:
  Resolution resolve_as_written(const Link& link, const LinkContext& context,
                                const Site& site) const;
  Resolution served_at(const std::string& address, const Site& site) const;
  Resolution resolve_url(const Link& link, const std::string& path, const LinkContext& context,
                         const Site& site) const;
  Resolution site_fragment(std::string_view url, const Entry& file, const LinkContext& context,
                           const Site& site) const;

  const Context& run_;
  Routes routes_;
};

} // namespace doclint::markdown
