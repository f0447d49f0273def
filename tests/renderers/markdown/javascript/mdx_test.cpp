#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(Mdx, JavaScriptHoldsNoLinks) {
  expect_findings("a.mdx", R"(import {
  a,
} from 'package';
export const b = { c: '[a](gone.md)',

  d: 1 };

{/* [a](gone.md)

[b](gone.md) */}

{list.map((item) => handlers[item](gone.md))} and [c](gone.md)
                                                      ^^^^^^^ dead-link

<Note text="[a](gone.md) b" render={() => <b>it's</b>} />

import this [text](gone.md) into your project.
                   ^^^^^^^ dead-link
)");
}

TEST(Mdx, MarkdownIsReadInsideComponentsAndIndentation) {
  expect_findings("a.mdx", R"(<Tabs>
  <Tab label="One">
    ## Inside
    [a](#inside) [b](#outside)
                     ^^^^^^^^ dead-anchor

    ```js
    [c](gone.md) <a href="gone.md">
    ```
  </Tab>
</Tabs>

        [d](gone.md) `{` [e](gone.md) `}`
            ^^^^^^^ dead-link
                             ^^^^^^^ dead-link
)");
}

TEST(Mdx, LiteralAttributesAreLinks) {
  const Project project{{"b.md", ""}};
  expect_findings(project, "a.mdx", R"(<a href="b.md" id="here">a</a> <a href={url}>b</a>
<a href="gone.md">c</a> <Link to={'#there'}>d</Link> [e](#here)
         ^^^^^^^ dead-link
                                   ^^^^^^ dead-anchor
<svg><animate to="gone.md" /></svg>
)");
}

TEST(Mdx, AnUnknownComponentMayRewriteItsAddress) {
  const Project project{{"a.mdx", "<Card href='./gone.md' />\n<Demo src='gone.md' />\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.mdx:1:13 dead-link ./gone.md (note)"});
  project.write("doclint.toml", "adds-no-names = ['Card']\n");
  EXPECT_EQ(project.findings(), Lines{"a.mdx:1:13 dead-link ./gone.md"});
}

TEST(Mdx, AnImportedDocumentMustExist) {
  const Project project{{"b.mdx", ""}};
  expect_findings(project, "a.mdx", R"(import B from './b.mdx';
import C from './gone.mdx';
               ^^^^^^^^^^ dead-link
import D from './code';
)");
}

TEST(Mdx, ACommentMaySuppress) {
  expect_findings("a.mdx", R"({/* doclint: ignore */}
[a](gone.md)

[b](gone.md)
    ^^^^^^^ dead-link
)");
}

TEST(Mdx, LineEndingsAndAByteOrderMarkChangeNothing) {
  const Project project{
      {"a.mdx", "\xEF\xBB\xBFimport A from 'a'\r\n\r\n<A\r\n\tb='é'>\r\n\t[é](#x)"}};
  EXPECT_EQ(project.findings(), Lines{"a.mdx:5:6 dead-anchor #x"});
}

TEST(Mdx, WhatIsNeverClosedHidesNothing) {
  for (const std::string_view opener :
       {"{", "<A b={", "<A b=\"", "{\\\"}", "export {\n\n", "{`${"}) {
    std::string text;
    for (int count = 0; count < 20'000; ++count) {
      text += opener;
    }
    const Project project{{"a.mdx", text + "\n\n[a](gone.md)\n"}};
    EXPECT_EQ(project.findings().size(), 1U) << opener;
  }
}

} // namespace
} // namespace doclint::testing
