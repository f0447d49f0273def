#pragma once

#include "doclint/net/address.h"
#include "doclint/net/web_url.h"

#include <chrono>
#include <vector>

namespace doclint::net {

using Clock = std::chrono::steady_clock;

inline Clock::time_point seconds_from_now(double seconds) {
  return Clock::now() +
         std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

enum class Method : std::uint8_t {
  head,
  get_status, ///< a GET whose body is not wanted
  get_page,   ///< a GET whose body is kept if it is HTML
};

/// How to reach a host.
struct Route {
  std::string proxy{};                ///< empty for a direct connection
  std::vector<IpAddress> addresses{}; ///< the only ones that a direct connection may use
};

/// One request. Redirects are not followed: each hop is a request that the guard has seen.
struct Request {
  WebUrl url;
  Method method = Method::head;
  Route route{};
  std::vector<std::string> headers{};
  std::vector<std::string> cookies{}; ///< in libcurl's own notation
};

/// Why a request brought no status.
enum class Failure : std::uint8_t {
  none,
  no_such_host,
  unreachable,
  timeout,
  dropped, ///< the connection was made, but no HTTP answer came of it
  certificate,
};

enum class Body : std::uint8_t {
  none, ///< not wanted, or not HTML
  whole,
  too_large, ///< `body` is the start of the page
  broken,    ///< `body` is the start of the page, and another try may bring the rest
};

struct Reply {
  Failure failure = Failure::none;
  std::string detail{}; ///< of a failure, in libcurl's words
  /// The host itself took the connection, so the network is up.
  bool reached_host = false;

  int status = 0;
  std::optional<std::string> location{};
  std::optional<double> retry_after{}; ///< in seconds
  std::vector<std::string> cookies{};
  Body extent = Body::none;
  std::string body{};
  std::string charset{};
};

} // namespace doclint::net
