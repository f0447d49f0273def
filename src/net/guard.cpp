#include "doclint/net/guard.h"

#include "doclint/base/strings.h"
#include "doclint/core/settings.h"
#include "doclint/net/address.h"

#include <algorithm>

namespace doclint::net {
namespace {

constexpr std::array reserved_domains = {"example.com", "example.net", "example.org", "example",
                                         "invalid",     "test",        "onion",       "alt"};
constexpr std::array local_domains = {"localhost", "localdomain", "local", "internal", "home.arpa"};

bool is_local_name(std::string_view host) {
  const bool has_one_label = !contains(host.substr(0, host.size() - 1), '.');
  return has_one_label ||
         std::ranges::any_of(local_domains, [&](auto name) { return is_in_domain(host, name); });
}

bool is_bare_origin(const std::optional<WebUrl>& url) {
  return url && url->path == "/" && url->query.empty();
}

bool is_header_line(std::string_view line) {
  const std::string_view name = line.substr(0, line.find(':'));
  return !name.empty() && name.size() < line.size() &&
         !trim(line.substr(name.size() + 1)).empty() &&
         std::ranges::all_of(
             name, [](char c) { return is_alnum(c) || c == '-' || c == '_'; }) &&
         line.find_first_of("\r\n") == npos;
}

} // namespace

Guard::Guard(const OnlineSettings& settings) {
  for (const std::string& host : settings.allowed_hosts) {
    allow(host);
  }
  for (const std::string& credential : settings.credentials) {
    bind(credential);
  }
}

void Guard::allow(const std::string& host) {
  if (const std::optional<IpAddress> address = IpAddress::parse(host)) {
    allowed_.push_back({address->text(), std::nullopt});
    return;
  }
  const std::optional<WebUrl> url = WebUrl::parse("http://" + host);
  if (!url || host.find_first_of("/?#@") != npos) {
    throw UsageError("--allow-host takes one host, such as localhost or 127.0.0.1:8000, not \"" +
                     host + '"');
  }
  allowed_.push_back({url->host, contains(host, ':') ? std::optional(url->port) : std::nullopt});
}

void Guard::bind(std::string_view credential) {
  const std::size_t equals = credential.find('=');
  const std::optional<WebUrl> url = WebUrl::parse(credential.substr(0, equals));
  if (equals == npos || !is_bare_origin(url) || !is_header_line(credential.substr(equals + 1))) {
    throw UsageError("credential " + std::to_string(credentials_.size() + 1) +
                     " is not of the form \"https://HOST=Header: value\"");
  }
  credentials_.push_back({url->origin(), std::string(credential.substr(equals + 1))});
}

Clearance Guard::clearance(const WebUrl& url) const {
  if (std::ranges::any_of(allowed_, [&](const AllowedHost& allowed) {
        return allowed.host == url.host && allowed.port.value_or(url.port) == url.port;
      })) {
    return Clearance::allowed;
  }
  if (const std::optional<IpAddress> address = IpAddress::parse(url.host)) {
    return is_public(*address) ? Clearance::public_only : Clearance::refused;
  }
  if (std::ranges::any_of(reserved_domains,
                          [&](auto name) { return is_in_domain(url.host, name); })) {
    return Clearance::reserved;
  }
  return is_local_name(url.host) ? Clearance::refused : Clearance::public_only;
}

std::vector<std::string> Guard::credentials_for(const WebUrl& url) const {
  std::vector<std::string> headers;
  for (const Credential& credential : credentials_) {
    if (credential.origin == url.origin()) {
      headers.push_back(credential.header);
    }
  }
  return headers;
}

} // namespace doclint::net
