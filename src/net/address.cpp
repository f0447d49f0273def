#include "doclint/net/address.h"

#include "doclint/base/strings.h"

#include <algorithm>
#include <arpa/inet.h>
#include <charconv>
#include <cstring>
#include <netinet/in.h>

namespace doclint::net {
namespace {

constexpr std::size_t v4_offset = 12;

// IANA's special-purpose registries, multicast, and the address of Azure's host agent.
constexpr std::array closed_v4_ranges = {
    "0.0.0.0/8",      "10.0.0.0/8",    "100.64.0.0/10",   "127.0.0.0/8",    "168.63.129.16/32",
    "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24",    "192.0.2.0/24",   "192.88.99.0/24",
    "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "224.0.0.0/3"};
constexpr std::array closed_v6_ranges = {"2001::/23", "2001:db8::/32", "3fff::/20"};
constexpr std::string_view global_unicast = "2000::/3";
constexpr std::string_view nat64 = "64:ff9b::/96";
constexpr std::string_view six_to_four = "2002::/16";

IpAddress mapped_v4(const void* four_bytes) {
  IpAddress address;
  address.bytes[v4_offset - 2] = address.bytes[v4_offset - 1] = 0xFF;
  std::memcpy(&address.bytes[v4_offset], four_bytes, 4);
  return address;
}

} // namespace

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  if (in_addr v4{}; inet_pton(AF_INET, std::string(text).c_str(), &v4) == 1) {
    return mapped_v4(&v4);
  }
  if (text.starts_with('[') && text.ends_with(']')) {
    text = text.substr(1, text.size() - 2);
  }
  if (IpAddress v6; inet_pton(AF_INET6, std::string(text).c_str(), v6.bytes.data()) == 1) {
    return v6;
  }
  return std::nullopt;
}

std::optional<IpAddress> IpAddress::of_socket(const sockaddr& address) {
  if (address.sa_family == AF_INET) {
    return mapped_v4(&reinterpret_cast<const sockaddr_in&>(address).sin_addr);
  }
  if (address.sa_family != AF_INET6) {
    return std::nullopt;
  }
  IpAddress v6;
  std::memcpy(v6.bytes.data(), &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr, 16);
  return v6;
}

bool IpAddress::is_v4() const { return *this == mapped_v4(&bytes[v4_offset]); }

std::string IpAddress::text() const {
  std::array<char, INET6_ADDRSTRLEN> buffer{};
  if (is_v4()) {
    return inet_ntop(AF_INET, &bytes[v4_offset], buffer.data(), buffer.size());
  }
  return '[' + std::string(inet_ntop(AF_INET6, bytes.data(), buffer.data(), buffer.size())) + ']';
}

bool IpAddress::is_within(std::string_view range) const {
  const std::size_t slash = range.find('/');
  const std::optional<IpAddress> base = parse(range.substr(0, slash));
  std::size_t bits = 128;
  if (slash != npos) {
    if (std::from_chars(range.data() + slash + 1, range.data() + range.size(), bits).ec !=
        std::errc{}) {
      return false;
    }
    bits += contains(range, ':') ? 0 : v4_offset * 8;
  }
  if (!base || bits > 128) {
    return false;
  }
  const std::size_t whole = bits / 8;
  return std::memcmp(bytes.data(), base->bytes.data(), whole) == 0 &&
         (bits % 8 == 0 || (bytes[whole] ^ base->bytes[whole]) >> (8 - bits % 8) == 0);
}

bool is_public(const IpAddress& address) {
  const auto holds_it = [&](std::string_view range) { return address.is_within(range); };
  if (address.is_v4()) {
    return std::ranges::none_of(closed_v4_ranges, holds_it);
  }
  if (holds_it(nat64)) {
    return is_public(mapped_v4(&address.bytes[v4_offset]));
  }
  if (holds_it(six_to_four)) {
    return is_public(mapped_v4(&address.bytes[2]));
  }
  return holds_it(global_unicast) && std::ranges::none_of(closed_v6_ranges, holds_it);
}

} // namespace doclint::net
