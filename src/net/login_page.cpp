#include "login_page.h"

#include "doclint/base/strings.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint::net {
namespace {

constexpr std::string_view login_segments =
    "login logon signin signon sso authorize servicelogin wplogin";
/// Query parameters of OAuth and SAML, and the usual names for the page to come back to.
constexpr std::string_view login_parameters =
    "clientid samlrequest next continue returnto returnurl redirectto redirecturi redirecturl";

/// `Sign_In` and `sign-in` are both `signin`.
std::string plain_spelling(std::string_view name) {
  std::string plain = ascii_lower(name);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_'; });
  return plain;
}

bool has_login_path(const WebUrl& url) {
  return std::ranges::any_of(split(url.path, '/'), [](std::string_view segment) {
    segment = segment.substr(0, segment.find_first_of(".;"));
    return !segment.empty() && is_one_of(plain_spelling(segment), login_segments);
  });
}

bool has_login_query(const WebUrl& url, const WebUrl& asked) {
  if (url.query.empty()) {
    return false;
  }
  const std::string way_back = percent_decode(asked.path + asked.query);
  const std::string_view query = std::string_view(url.query).substr(1);
  return std::ranges::any_of(split(query, '&'), [&](std::string_view parameter) {
    const std::size_t equals = parameter.find('=');
    if (equals == npos || equals == 0 || contains(asked.query, parameter)) {
      return false;
    }
    const std::string value = percent_decode(parameter.substr(equals + 1));
    return is_one_of(plain_spelling(parameter.substr(0, equals)), login_parameters) ||
           value == way_back || value == asked.origin() + way_back;
  });
}

} // namespace

bool is_login_redirect(const WebUrl& asked, const WebUrl& reached) {
  // A manual's page about logging in may move like any other.
  return (has_login_path(reached) && !has_login_path(asked)) || has_login_query(reached, asked);
}

} // namespace doclint::net
