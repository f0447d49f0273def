#include "doclint/net/web_url.h"

#include "doclint/base/strings.h"
#include "doclint/base/url.h"
#include "doclint/net/address.h"
#include "libcurl.h"

#include <algorithm>
#include <arpa/inet.h>
#include <charconv>

namespace doclint::net {
namespace {

constexpr std::size_t max_host_length = 254;
constexpr std::string_view sent_as_written = "!$%&'()*+,/:;=?@[\\]^|";

std::uint16_t default_port(bool secure) { return secure ? 443 : 80; }

std::string_view without_final_dot(std::string_view host) {
  return host.ends_with('.') ? host.substr(0, host.size() - 1) : host;
}

std::optional<std::string> normal_host(std::string_view written) {
  if (written.starts_with('[')) {
    const std::optional<IpAddress> address = IpAddress::parse(written);
    return address ? std::optional(address->text()) : std::nullopt;
  }
  std::string host = percent_decode(written);
  if (!std::ranges::all_of(host, is_ascii)) {
    host = to_punycode(host);
  }
  host = ascii_lower(host);
  const auto fits = [](char c) { return is_alnum(c) || contains("-._", c); };
  if (host.empty() || host.size() > max_host_length || !std::ranges::all_of(host, fits) ||
      host.starts_with('.') || contains(host, "..")) {
    return std::nullopt;
  }
  // Browsers and resolvers read 2130706433, 0x7f.1 and 0177.0.0.1 as addresses.
  if (sockaddr_in v4{.sin_family = AF_INET};
      inet_aton(std::string(without_final_dot(host)).c_str(), &v4.sin_addr) != 0) {
    return IpAddress::of_socket(reinterpret_cast<const sockaddr&>(v4))->text();
  }
  return host;
}

std::optional<std::uint16_t> normal_port(std::string_view digits, bool secure) {
  std::uint16_t port = default_port(secure);
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, port);
  const bool is_valid = digits.empty() || (error == std::errc{} && stop == end && port != 0);
  return is_valid ? std::optional(port) : std::nullopt;
}

std::string without_dot_segments(std::string_view path) {
  std::string normal;
  const std::vector<std::string_view> segments = split(path.substr(path.empty() ? 0 : 1), '/');
  for (const std::string_view& segment : segments) {
    const std::string decoded = percent_decode(segment);
    if (decoded == ".." && !normal.empty()) {
      normal.resize(normal.rfind('/'));
    }
    if (decoded != "." && decoded != "..") {
      normal.append("/").append(segment);
    } else if (&segment == &segments.back()) {
      normal += '/';
    }
  }
  return normal;
}

} // namespace

std::optional<WebUrl> WebUrl::parse(std::string_view url) {
  const std::string cleaned = clean_url(url);
  if (!is_http_url(cleaned)) {
    return std::nullopt;
  }
  const UrlParts parts = split_url(cleaned);
  const std::string_view place = parts.authority->substr(parts.authority->rfind('@') + 1);
  const std::size_t colon = place.find(':', place.starts_with('[') ? place.find(']') : 0);
  const bool secure = equals_ignoring_case(parts.scheme, "https");
  const auto host = normal_host(place.substr(0, colon));
  const auto port = normal_port(colon == npos ? "" : place.substr(colon + 1), secure);
  if (!host || !port) {
    return std::nullopt;
  }
  return WebUrl{.secure = secure,
                .host = *host,
                .port = *port,
                .path = percent_encode(without_dot_segments(parts.path), sent_as_written),
                .query = parts.query ? '?' + percent_encode(*parts.query, sent_as_written) : ""};
}

std::optional<WebUrl> WebUrl::follow(std::string_view location) const {
  const std::string cleaned = clean_url(location);
  const UrlParts parts = split_url(cleaned);
  if (!parts.scheme.empty()) {
    return parse(cleaned);
  }
  if (parts.authority) {
    return parse((secure ? "https:" : "http:") + cleaned);
  }
  if (parts.path.empty()) {
    return parts.query ? parse(origin() + path + cleaned) : *this;
  }
  const std::size_t directory = parts.path.starts_with('/') ? 0 : path.rfind('/') + 1;
  return parse(origin() + path.substr(0, directory) + cleaned);
}

std::string WebUrl::authority() const {
  return port == default_port(secure) ? host : host + ':' + std::to_string(port);
}

std::string WebUrl::origin() const { return (secure ? "https://" : "http://") + authority(); }

bool is_in_domain(std::string_view host, std::string_view domain) {
  host = without_final_dot(host);
  domain = without_final_dot(domain);
  return ends_ignoring_case(host, domain) &&
         (host.size() == domain.size() || host[host.size() - domain.size() - 1] == '.');
}

std::string_view user_info_of(std::string_view url) {
  const std::string_view authority = split_url(url).authority.value_or("");
  const std::size_t at = authority.rfind('@');
  return authority.substr(0, at == npos ? 0 : at);
}

} // namespace doclint::net
