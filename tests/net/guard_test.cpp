// Pure functions only: nothing here opens a socket or looks up a name.

#include "doclint/base/strings.h"
#include "doclint/core/settings.h"
#include "doclint/net/address.h"
#include "doclint/net/guard.h"
#include "doclint/net/proxy.h"

#include <gtest/gtest.h>

namespace doclint::net {
namespace {

WebUrl web_url(std::string_view text) { return WebUrl::parse(text).value(); }

TEST(AddressRule, ClosesWhatIsNotTheOpenInternet) {
  for (const std::string_view text : split(
           "0.0.0.0 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.255.0.1 "
           "169.254.0.1 172.16.0.0 172.31.255.255 192.168.0.1 198.19.0.1 224.0.0.1 "
           "255.255.255.255 :: ::1 fe80::1 fc00::1 fd12::1 fec0::1 ff02::1 2001::1 2001:db8::1 "
           "::ffff:127.0.0.1 ::ffff:a00:1 ::127.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::",
           ' ')) {
    EXPECT_FALSE(is_public(IpAddress::parse(text).value())) << text;
  }
}

TEST(AddressRule, OpensTheNeighboursOfClosedRanges) {
  for (const std::string_view text :
       split("9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 "
             "169.253.255.255 172.15.255.255 172.32.0.0 192.169.0.0 223.255.255.255 2001:200::1 "
             "2a00::1 ::ffff:11.0.0.0 64:ff9b::11.0.0.0 2002:b00:0::",
             ' ')) {
    EXPECT_TRUE(is_public(IpAddress::parse(text).value())) << text;
  }
}

TEST(UrlGuard, JudgesAHostBeforeAnyLookUp) {
  const Guard guard({.allowed_hosts = {"Wiki", "::1", "127.0.0.1:8000"}});
  const std::pair<std::string_view, Clearance> cases[] = {
      {"http://wiki:81/", Clearance::allowed},
      {"http://[0:0::1]/", Clearance::allowed},
      {"http://127.1:8000/", Clearance::allowed},
      {"http://127.0.0.1:8001/", Clearance::refused},
      {"http://localhost:8000/", Clearance::refused},
      {"http://app.LOCALHOST./", Clearance::refused},
      {"http://printer.local/", Clearance::refused},
      {"http://intranet./", Clearance::refused},
      {"http://wiki@10.0.0.1/", Clearance::refused},
      {"http://10.0.0.1\\@wiki/", Clearance::refused},
      {"http://www.example.org/", Clearance::reserved},
      {"http://a.invalid/", Clearance::reserved},
      {"http://a.onion/", Clearance::reserved},
      {"http://wiki.loopback/", Clearance::public_only},
      {"http://example.org.loopback/", Clearance::public_only}};
  for (const auto& [url, clearance] : cases) {
    EXPECT_EQ(guard.clearance(web_url(url)), clearance) << url;
  }
  for (const char* host : {"", "*", "http://wiki", "wiki/page", "wiki:port"}) {
    EXPECT_THROW(Guard({.allowed_hosts = {host}}), UsageError) << host;
  }
}

TEST(UrlGuard, BindsACredentialToSchemeHostAndPort) {
  const Guard guard({.credentials = {"https://a.test=X-Token: b=c"}});
  EXPECT_EQ(guard.credentials_for(web_url("https://A.test:443/page")),
            std::vector<std::string>{"X-Token: b=c"});
  for (const char* other : {"http://a.test/", "http://a.test:443/", "https://a.test:444/",
                            "https://www.a.test/", "https://a.test@b.test/"}) {
    EXPECT_TRUE(guard.credentials_for(web_url(other)).empty()) << other;
  }
}

TEST(ProxyChoice, FollowsSchemeAndExceptions) {
  const Proxies proxies{"plain", "secure", ".a.test, b.test,10.0.0.0/8 ::1"};
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"http://c.test", "plain"}, {"https://c.test", "secure"}, {"http://a.test", ""},
      {"http://www.B.test", ""},  {"http://ab.test", "plain"},  {"http://10.1.2.3", ""},
      {"http://[::1]", ""},       {"http://127.0.0.1", "plain"}};
  for (const auto& [url, proxy] : cases) {
    EXPECT_EQ(proxies.proxy_for(web_url(url)), proxy) << url;
  }
  EXPECT_EQ((Proxies{"plain", "secure", "*"}.proxy_for(web_url("http://c.test"))), "");
}

} // namespace
} // namespace doclint::net
