#include "doclint/net/web_url.h"

#include <gtest/gtest.h>

namespace doclint::net {
namespace {

using Spellings = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::string text_or_nothing(const std::optional<WebUrl>& url) { return url ? url->text() : ""; }

TEST(WebUrls, HaveOneSpelling) {
  for (const auto& [written, normal] : Spellings{
           {" HTTP://A.Test:80#part", "http://a.test/"},
           {"https://user:word@a.test:8443/a/./b/../c?x=1 2", "https://a.test:8443/a/c?x=1%202"},
           {"http://a.test/a/%2E%2e/b/%2e", "http://a.test/b/"},
           {"http://a.test\\a\\..", "http://a.test/"},
           {"http://a.test/../a//b", "http://a.test/a//b"},
           {"http://0x7f.1/", "http://127.0.0.1/"},
           {"http://[::FFFF:7f00:1]/", "http://127.0.0.1/"},
           {"http://[0:0::1]:81", "http://[::1]:81/"},
           {"http://a.test/é", "http://a.test/%C3%A9"},
           {"http://", ""},
           {"http://a..test/", ""},
           {"http://a b/", ""},
           {"http://a.test:65536/", ""},
           {"http://a.test:port/", ""},
           {"http://[::1/", ""},
           {"http://[fe80::1%25eth0]/", ""},
           {"ftp://a.test/", ""}}) {
    EXPECT_EQ(text_or_nothing(WebUrl::parse(written)), normal) << written;
  }
}

TEST(WebUrls, SpellAnInternationalHostInAscii) {
  EXPECT_EQ(text_or_nothing(WebUrl::parse("http://Bücher.test/é")),
            "http://xn--bcher-kva.test/%C3%A9");
}

TEST(WebUrls, FollowALocationAsABrowserDoes) {
  const WebUrl base = WebUrl::parse("https://a.test/b/c?d").value();
  for (const auto& [location, next] : Spellings{{"e", "https://a.test/b/e"},
                                                {"../e?f#g", "https://a.test/e?f"},
                                                {"/e", "https://a.test/e"},
                                                {"?e", "https://a.test/b/c?e"},
                                                {"#e", "https://a.test/b/c?d"},
                                                {"//e.test", "https://e.test/"},
                                                {"http://e.test", "http://e.test/"},
                                                {"mailto:e@e.test", ""}}) {
    EXPECT_EQ(text_or_nothing(base.follow(location)), next) << location;
  }
}

} // namespace
} // namespace doclint::net
