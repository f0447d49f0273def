#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace doclint::net {

/// An http(s) URL in its one normal spelling, without user name, password and fragment.
/// libcurl is given only `text()`, so it cannot read another host into a URL than the guard did.
/// libcurl's own parser is not used: it reads a link otherwise than a browser does (`\` for `/`,
/// tabs and newlines), and a run that the cache answers does not load the library.
struct WebUrl {
  bool secure = false;
  std::string host; ///< lower-case ASCII, or the `text()` of an address
  std::uint16_t port = 0;
  std::string path;
  std::string query; ///< with its `?`

  /// Reads an absolute URL as a browser does.
  static std::optional<WebUrl> parse(std::string_view url);
  /// Where a `Location` header leads from here. Nothing if it is not an http(s) URL.
  std::optional<WebUrl> follow(std::string_view location) const;

  /// The host, and the port unless it is the scheme's own.
  std::string authority() const;
  std::string origin() const;
  std::string text() const { return origin() + path + query; }
};

/// Whether `host` is `domain` or lies under it. A final dot on either does not count.
bool is_in_domain(std::string_view host, std::string_view domain);

/// The `user:password` of a URL, as a view into it; empty if there is none.
std::string_view user_info_of(std::string_view url);

} // namespace doclint::net
