#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

/// The targets that are reported for `page`, in a site with a few other files.
Lines dead_targets(std::string_view page, const Lines& arguments = {}) {
  const Project site{{"index.html", page},
                     {"a.html", "<p id=one><a name=two></a><p name=three><p id='é x'><p id=50%25>"
                                "<span id=12></span><span id=34></span>"},
                     {"dir/index.html", "<p id=in>"},
                     {"bare/file.txt", ""},
                     {"a b.pdf", ""},
                     {"100%.png", ""},
                     {"a,b.png", ""},
                     {"forwards.html", "<meta http-equiv=refresh content='0;URL=a.html'><script>"
                                       "location.replace('a.html' + location.hash)</script>"},
                     {"drops.html", "<meta http-equiv=refresh content='0;URL=a.html'>"}};
  site.shell("ln -s a.html linked.html");
  Lines targets;
  for (const Reported& finding : site.report(arguments)) {
    targets.push_back(finding.target + (finding.level == "note" ? " (note)" : ""));
  }
  return targets;
}

std::string links_to(const Lines& urls) {
  std::string page;
  for (const std::string& url : urls) {
    page += "<a href=\"" + url + "\"></a>\n";
  }
  return page;
}

TEST(HtmlLinks, FollowUrlsAsABrowserDoes) {
  EXPECT_EQ(dead_targets(links_to({"", "?q", "a.html?x=1&amp;y", " a.ht\nml ", "dir\\index.html",
                                   "dir", "dir/", "/a.html", "dir/../a.html", "a%20b.pdf",
                                   "100%.png", "a&period;html", "linked.html#one", "//host/x",
                                   "mailto:a@b", "javascript:go('<')", "file:///x", "{{ url }}"})),
            Lines{});
  const Lines dead{"A.html", "a.html/", "bare", "bare/", "/gone.html", "a+b.pdf"};
  EXPECT_EQ(dead_targets(links_to(dead)), dead);
}

TEST(HtmlLinks, FindFragmentsAsABrowserDoes) {
  EXPECT_EQ(
      dead_targets(links_to({"#", "#TOP", "#/route", "#!x", "a.html#one", "a.html#two",
                             "a.html#%C3%A9%20x", "a.html#50%25", "a.html#one:~:text=x",
                             "a.html#12-34", "dir#in", "a%20b.pdf#page=2", "forwards.html#one"})),
      Lines{});
  const Lines dead{"#one",         "a.html#One",        "a.html#three",  "a.html#12-35",
                   "dir/#outside", "forwards.html#six", "drops.html#one"};
  EXPECT_EQ(dead_targets(links_to(dead)), dead);
}

TEST(HtmlLinks, AreFoundInEveryAttributeThatLoads) {
  EXPECT_EQ(dead_targets("<img srcset='a,b.png 1x, 1.png 2x,2.png'><video poster=3.png></video>"
                         "<object data=4.svg></object><svg><title/><use href=5.svg /></svg>"
                         "<pre><code><A HREF=6.html href=a.html></a></code></pre>"
                         "<a @click=\"a>b\" href=7.html></a>"
                         "<meta http-equiv=Refresh content=\"1; url='8.html'\">"),
            (Lines{"1.png", "2.png", "3.png", "4.svg", "5.svg", "6.html", "7.html", "8.html"}));
}

TEST(HtmlLinks, AreNotFoundInText) {
  EXPECT_EQ(dead_targets("<!-- <a href=1> --><script>'</div><a href=2>'</script>"
                         "<style><a href=3></style><textarea><a href=4></textarea>"
                         "<title><a href=5></title><template><a href=6></template>"
                         "<div href=7 data-src=8><a href=9>"),
            Lines{"9"});
}

TEST(HtmlLinks, TheFirstBaseAppliesToTheWholePage) {
  EXPECT_EQ(dead_targets("<a href=#in></a><a href=a.html></a><base href=dir/><base href=./>"),
            Lines{"a.html"});
  EXPECT_EQ(dead_targets("<base href=https://example.org/><a href=gone.html>"), Lines{});
}

TEST(HtmlLinks, ArePlacedByTheRootAndByMappings) {
  const std::string page = links_to(
      {"../gone.html", "https://example.org/docs/a.html#one", "https://example.org/docs/b.html"});
  EXPECT_EQ(dead_targets(page), Lines{"../gone.html (note)"});
  EXPECT_EQ(dead_targets(page, {"--root", ".", "--map-url", "https://example.org/docs/=."}),
            (Lines{"../gone.html", "https://example.org/docs/b.html"}));
}

TEST(HtmlLinks, AreReadInThePagesOwnEncoding) {
  EXPECT_EQ(dead_targets("<meta charset=iso-8859-1><a href='a.html#\xE9 x'><a href=\xE9>"),
            Lines{"é"});
  std::string utf16 = "\xFF\xFE";
  for (const char c : std::string_view("<a href=a.html><a href=x>")) {
    utf16 += {c, '\0'};
  }
  EXPECT_EQ(dead_targets(utf16), Lines{"x"});
}

TEST(HtmlLinks, EachIsCountedAndReportedOnce) {
  const Project project{{"a.html", links_to({"gone.html", "b.html#gone", "b.html#b", "b.html"})},
                        {"b.html", "<p id=b>"}};
  for (const char* flag : {"--strict=false", "--strict"}) {
    EXPECT_THAT(project.run({flag}).out,
                ::testing::EndsWith("2 errors in 2 files: 2 links hold.\n"));
  }
}

TEST(HtmlLinks, AnotherIndexPageIsNamedWithItsDirectory) {
  const Project project{{"index.html", links_to({"care/#gone"})}, {"care/index.html", ""}};
  EXPECT_EQ(project.report().at(0).message, "care/index.html has no anchor \"gone\"");
}

TEST(HtmlLinks, RustdocsOwnLinkToAnIndexThatItDidNotWriteFailsNothing) {
  const std::string page = R"(<meta name="generator" content="rustdoc"><a href="./index.html">)";
  const Project project{{"doc/help.html", page}, {"doc/settings.html", page}};
  EXPECT_EQ(project.findings({"doc"}), Lines{});
  project.write("doc/guide.html", page);
  EXPECT_EQ(project.findings({"doc"}), Lines{"doc/guide.html:1:51 dead-link ./index.html"});
}

TEST(HtmlLinks, ProseIsReadOnlyUnderStrict) {
  const std::string page = "<p>a[0] https://example.org/a <code>b[1] https://example.org/b</code>"
                           "<a href=a.html>https://example.org/c</a>";
  EXPECT_EQ(dead_targets(page), Lines{});
  EXPECT_EQ(dead_targets(page, {"--strict"}), (Lines{"0", "https://example.org/a"}));
}

} // namespace
} // namespace doclint::testing
