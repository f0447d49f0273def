#pragma once

#include "doclint/core/online_settings.h"
#include "doclint/net/web_url.h"

#include <vector>

namespace doclint::net {

/// What may be done with a URL, judged before any look-up.
enum class Clearance : std::uint8_t {
  public_only, ///< may be fetched from a public address
  allowed,     ///< `--allow-host` names it: may be fetched from any address
  refused,     ///< a private address, or a name that only means something on a local network
  reserved,    ///< a domain set aside for examples, or for names outside the DNS
};

/// Keeps the links of a stranger's pull request away from private hosts and from secrets.
class Guard {
public:
  /// Throws UsageError, whose message never holds a credential.
  explicit Guard(const OnlineSettings& settings);

  Clearance clearance(const WebUrl& url) const;
  /// The header lines that are bound to exactly this URL's origin.
  std::vector<std::string> credentials_for(const WebUrl& url) const;

private:
  struct AllowedHost {
    std::string host;
    std::optional<std::uint16_t> port;
  };
  struct Credential {
    std::string origin;
    std::string header;
  };
  void allow(const std::string& host);
  void bind(std::string_view credential);

  std::vector<AllowedHost> allowed_;
  std::vector<Credential> credentials_;
};

} // namespace doclint::net
