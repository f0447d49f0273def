#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace doclint {

/// How `--online` fetches. Times are in seconds.
struct OnlineSettings {
  double timeout = 20;   ///< for one request
  double deadline = 900; ///< for all of them
  unsigned retries = 2;
  double retry_wait = 1; ///< before the first retry; each later one waits twice as long
  double max_retry_wait = 60;
  unsigned host_concurrency = 8;
  unsigned max_concurrency = 512;
  std::uint64_t max_page_size = std::uint64_t{16} << 20U; ///< in decompressed bytes
  double cache_age = 24 * 60 * 60;                        ///< 0 turns the cache off

  // A pull request can edit doclint.toml, so these come only from flags and the environment.
  std::vector<std::string> allowed_hosts;
  std::vector<std::string> credentials; ///< each is `ORIGIN=Header: value`
  std::string user_agent = "Mozilla/5.0 (compatible; doclint)";
  std::string ca_bundle;
  std::string cache_directory;
  std::string hosts_file; ///< if set, the only source of addresses
  /// False when only a doclint.toml that was found asks for `online`: its author may be a stranger,
  /// who must not be able to use the credentials of the environment.
  bool may_send_credentials = true;
};

} // namespace doclint
