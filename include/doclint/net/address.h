#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

struct sockaddr;

namespace doclint::net {

/// An IPv6 address, or an IPv4 address in its mapped form, so that each address has one spelling.
struct IpAddress {
  std::array<std::uint8_t, 16> bytes{};

  /// Dotted decimal, or IPv6 with or without brackets.
  static std::optional<IpAddress> parse(std::string_view text);
  static std::optional<IpAddress> of_socket(const sockaddr& address);

  bool is_v4() const;
  /// As a URL writes it: IPv6 in brackets.
  std::string text() const;
  /// `range` is an address or a CIDR block, such as `10.0.0.0/8`. False if it is neither.
  bool is_within(std::string_view range) const;

  friend bool operator==(const IpAddress&, const IpAddress&) = default;
};

/// Whether the address belongs to the open internet. One that wraps an IPv4 address is judged
/// by what it wraps.
bool is_public(const IpAddress& address);

} // namespace doclint::net
