#include "doclint/net/proxy.h"

#include "doclint/base/strings.h"
#include "doclint/net/address.h"
#include "environment.h"

#include <algorithm>

namespace doclint::net {
namespace {

bool is_excepted(const std::string& host, std::string_view exceptions) {
  const std::optional<IpAddress> address = IpAddress::parse(host);
  const std::string names = replace_all(exceptions, " ", ",");
  return std::ranges::any_of(split(names, ','), [&](std::string_view name) {
    name.remove_prefix(name.starts_with('.') ? 1 : 0);
    return name == "*" ||
           (!name.empty() && (address ? address->is_within(name) : is_in_domain(host, name)));
  });
}

} // namespace

Proxies Proxies::from_environment() {
  // curl passes over HTTP_PROXY, which a CGI request can set.
  return {.http = first_variable({"http_proxy", "all_proxy", "ALL_PROXY"}),
          .https = first_variable({"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"}),
          .exceptions = first_variable({"no_proxy", "NO_PROXY"})};
}

std::string Proxies::proxy_for(const WebUrl& url) const {
  const std::string& proxy = url.secure ? https : http;
  return proxy.empty() || is_excepted(url.host, exceptions) ? "" : proxy;
}

} // namespace doclint::net
