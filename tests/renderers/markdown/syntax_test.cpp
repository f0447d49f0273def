#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

TEST(MarkdownSyntax, EveryFormOfLinkIsFoundAtItsDestination) {
  expect_findings("a.md", R"(See [one](gone.md "title") and ![two](<no such.png>).
          ^^^^^^^ dead-link
                                       ^^^^^^^^^^^ dead-link
[![badge](b.svg)](a.md), [three][ref], [](empty.md) and [é](x\_y&amp;z.md).
          ^^^^^ dead-link
                                          ^^^^^^^^ dead-link
                                                            ^^^^^^^^^^^^^ dead-link

> [ref]:
>   quoted.md
    ^^^^^^^^^ dead-link

<p><img alt="x"
  src="raw.png"></p>
       ^^^^^^^ dead-link
)");
}

TEST(MarkdownSyntax, CodeCommentsFormulasAndTemplatesHoldNoLinks) {
  expect_findings("a.md", R"(`[a](x.md)` <!-- [b](x.md) --> $f[i](x)$ \[c](x.md)
[d]({{ site.url }}/x.md) [e][f]

[f]: {{ site.url }}/y.md

    [g](x.md)

It costs $5 [here](gone.md) and $6 there.
                   ^^^^^^^ dead-link
)");
}

TEST(MarkdownSyntax, FootnotesAreNotLinkDefinitions) {
  expect_findings("a.md", R"(Fast[^1][^note], small[^size].
                       ^^^^^ unresolved-ref

[^1]: Measured.
[^note]: Twice

    See [the log](log.md).
                  ^^^^^^ dead-link
)");
  expect_findings("a.md", "Matches [^abc] only.\n");
}

TEST(MarkdownSyntax, TablesAreThoseOfGitHub) {
  expect_findings("a.md", R"(A table may interrupt a paragraph:
| key | meaning |
|-|:-|
| ` | a backtick, [more](gone.md) |
                         ^^^^^^^ dead-link
| `[a](b.md)` | code |
## Next
[next](#next)
)");
}

TEST(MarkdownSyntax, AnAutolinkHoldsNoProse) {
  expect_findings("a.md", "<https://example.org/a[0]> <<https://example.org>>\n", {"--strict"});
}

TEST(MarkdownSyntax, ATabAfterAFenceStillClosesIt) {
  expect_findings("a.md", "```\ncode\n```\t\n# After\n[a](#after)\n");
}

TEST(MarkdownSyntax, HeadingIdsAreThoseOfGitHub) {
  const Project project{{"a.md", "# Über *große* `T<U>`\n# 中文 标题\n# Same\n# Same\n# Same 1\n"
                                 "# [Linked](a.md) ![x](a.md)\n<h2>Raw <b>one</b></h2>\n\n"
                                 "<a name=\"Mixed\"></a>\n\n# Own {#id}\n"}};
  expect_findings(project, "b.md", R"([a](a.md#über-große-tu) [b](a.md#%E4%B8%AD%E6%96%87-标题)
[c](a.md#same-1) [d](a.md#same-1-1) [e](a.md#linked-) [f](a.md#raw-one) [g](a.md#mixed)
[h](a.md#own-id) [i](a.md#id) [j](a.md#same-2)
                     ^^^^^^^ dead-anchor
                                  ^^^^^^^^^^^ dead-anchor
)");
}

TEST(MarkdownSyntax, AThematicBreakIsNotFrontMatter) {
  expect_findings("a.md", "---\n\n# Title\n\nSome [text](#title).\n\n---\n");
}

TEST(MarkdownLabels, AMissingLabelIsToldFromProse) {
  const Project project;
  expect_findings(project, "a.md", R"(See [the guide][giude], [Setup][] and ![logo][img].
                ^^^^^ unresolved-ref
                         ^^^^^ unresolved-ref
                                              ^^^ unresolved-ref
Use a[0][1], m[row][col], int[3][], [x], [1][2], [a-z][0-9] or [-v][-h].

- [x] done

> [!NOTE]
> Read the [Guide].

[guide]: a.md
)");
  EXPECT_EQ(project.report().at(0).suggestion, "guide");
  expect_findings("a.md", "- [Fix][Parser] Accept tabs\n\nSee [RFC4346][RFC6347].\n");
}

TEST(MarkdownLabels, StrictReportsProseButNotMarkup) {
  expect_findings("a.md", R"(Use a[0] at https://example.org/a_(b), <https://example.org>.
      ^ unescaped-brackets
            ^^^^^^^^^^^^^^^^^^^^^^^^^ bare-url

- [ ] <code>b[1]</code> $c[2]$ <a href="a.md">https://example.org</a> \[3\]

> [!TIP]
> [https://example.org](https://example.org)
)",
                  {"--strict"});
}

TEST(MarkdownLabels, ProseThatBecameALinkIsReportedByDefault) {
  expect_findings("a.md", R"(Call handlers[i](event) with m[0][1], or see[this](a.md).
                 ^^^^^ unescaped-brackets
                                  ^ unescaped-brackets

[1]: https://example.org
)");
}

TEST(MarkdownLabels, AnUnusedDefinitionFailsNothing) {
  const Project project{{"a.md", "[old]: gone.md\n[//]: # (a remark)\n[note]: remark\n"}};
  EXPECT_EQ(project.findings(), Lines{"a.md:1:8 dead-link gone.md (note)"});
}

TEST(MarkdownSyntax, RestructuredTextGetsItsMarkdownSpelling) {
  const Project project{{"a.md", "See :doc:`Setup <setup>` and `it <https://example.org>`_.\n"
                                 "Not ``:ref:`x` ``, key:ref:`x` or `Vec <T>`_.\n"}};
  const std::vector<Reported> report = project.report();
  ASSERT_EQ(report.size(), 2U);
  EXPECT_EQ(report[0].rule, "wrong-link-syntax");
  EXPECT_EQ(report[0].help, "write [Setup](setup.md)");
  EXPECT_EQ(report[1].help, "write [it](https://example.org)");
}

TEST(MarkdownOnGitHub, ItsOwnRoutesAreNotDead) {
  const Project project{{".git/HEAD", ""}, {"docs/README.md", "# Intro\n"}};
  expect_findings(project, "README.md", R"([a](../../issues/3) [b](../../wiki) [c](../../../other)
[d](../main/x.md) [e](/../../releases) [f](docs#intro) [g](docs/#outro) [h](../gone.md)
                                                           ^^^^^^^^^^^ dead-anchor
                                                                            ^^^^^^^^^^ dead-link
[i](docs\README.md)
    ^^^^^^^^^^^^^^ dead-link
)");
}

TEST(MarkdownSyntax, HugeRunsOfMarkupCostNoFinding) {
  const auto repeated = [](std::string_view part) {
    std::string text;
    for (int i = 0; i < 50'000; ++i) {
      text += part;
    }
    return text;
  };
  for (const std::string& text : {repeated("["), repeated("[") + repeated("]"), repeated("a[0]\n"),
                                  repeated("` ``"), repeated("> "), repeated("- ") + "a"}) {
    const Project project{{"a.md", "[b]: a.md\n\n[a](gone.md)\n\n" + text}};
    EXPECT_EQ(project.findings(), Lines{"a.md:3:5 dead-link gone.md"});
  }
}

} // namespace
} // namespace doclint::testing
