#include "support/project.h"

#include <gmock/gmock.h>

namespace doclint::testing {
namespace {

using ::testing::ElementsAre;

TEST(HtmlStyles, InlineUrlsStartFromThePage) {
  expect_findings(Project{{"a b.png", ""}}, "index.html",
                  "<style>p { background: URL( 'a b.png' ), url(gone.png) }\n"
                  "                                             ^^^^^^^^ dead-link\n"
                  "/* url(old.png) */ q { content: 'url(no.png)'; mask: url(#m) }</style>\n"
                  "<p style='background: url(a\\ b.png), url(&quot;lost.png&quot;)'>\n"
                  "                                               ^^^^^^^^ dead-link\n"
                  "<p>url(prose.png)</p>\n");
}

TEST(HtmlStyles, OnlySheetsThatPagesLoadAreFollowed) {
  const Project project{{"index.html", "<link rel=stylesheet href='css/a.css?v=1'>"},
                        {"css/a.css", "@import 'deep/b.css';\n@import url(gone.css);\n"},
                        {"css/deep/b.css", "@import '../a.css';\np { cursor: url(/hand.png) }\n"
                                           "q { cursor: url(hand.png) }\n"},
                        {"css/spare.css", "p { cursor: url(lost.png) }\n"},
                        {"hand.png", ""}};
  EXPECT_THAT(project.findings(), ElementsAre("css/a.css:2:13 dead-link gone.css",
                                              "css/deep/b.css:3:17 dead-link hand.png"));
}

TEST(HtmlStyles, AFontIsDeadOnlyIfNoneOfItsSourcesLoads) {
  expect_findings(Project{{"a.woff2", ""}}, "index.html",
                  "<style>@font-face { src: url(a.eot); src: url(a.woff2), url(a.svg#a) }\n"
                  "@font-face { src: url(b.woff2) }</style>\n"
                  "                      ^^^^^^^ dead-link\n");
}

TEST(HtmlRedirects, ALinkHoldsIfItsRedirectDoes) {
  const Project project{{"care.html", "<p id=oil>"},
                        {"_redirects", "# from to\n/old.html /care.html 301\n/v1/* /:splat\n"
                                       "/by/:page/edit /:page.html\n/lost /gone.html\n"
                                       "/away https://example.org\n/* /care.html 404\n"}};
  expect_findings(
      project, "index.html",
      "<a href=old.html#oil></a> <a href=/v1/old.html></a> <a href=/by/care/edit/></a>\n"
      "<a href=/away></a> <a href=/lost></a> <a href=/v1/no.html></a>\n"
      "                           ^^^^^ dead-link\n"
      "                                              ^^^^^^^^^^^ dead-link\n"
      "<a href=/other></a> <a href=old.html#wax></a>\n"
      "        ^^^^^^ dead-link\n"
      "                            ^^^^^^^^^^^^ dead-anchor\n");
}

} // namespace
} // namespace doclint::testing
