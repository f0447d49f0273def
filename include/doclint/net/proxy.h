#pragma once

#include "doclint/net/web_url.h"

namespace doclint::net {

/// The proxy variables, read as curl reads them. The choice is made here and not left to libcurl
/// because the guard must know who will look the host up.
struct Proxies {
  std::string http;
  std::string https;
  std::string exceptions; ///< `no_proxy`

  static Proxies from_environment();
  /// Empty for a direct connection.
  std::string proxy_for(const WebUrl& url) const;
};

} // namespace doclint::net
