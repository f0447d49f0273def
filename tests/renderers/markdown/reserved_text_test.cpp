// Text that a template engine, a math renderer or an extension reads is not prose.

#include "doclint/base/strings.h"
#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

/// The rule and target of each finding under `--strict`, on a page of the site that `mark` makes.
Lines found_in(std::string_view mark, std::string_view page) {
  const Project project{{mark, ""}, {mark == "mkdocs.yml" ? "docs/a.md" : "content/a.md", page}};
  Lines findings;
  for (const Reported& finding : project.report({"--strict"})) {
    findings.push_back(finding.rule + " " + finding.target);
  }
  return findings;
}

/// `construct` holds no finding, and hides none that stands beside it or between two of its kind.
void expect_reserved(std::string_view mark, const std::string& construct) {
  EXPECT_EQ(found_in(mark, construct + "\n\n[x](gone.md) https://example.org/b\n\n" + construct),
            (Lines{"dead-link gone.md", "bare-url https://example.org/b"}))
      << construct;
}

TEST(ReservedText, Formulas) {
  for (const char* formula :
       {R"(Let \(y = f[i](x)\) hold.)", R"(Let \\(a[0][1]\\) hold.)", R"(So \[ [a,b](t/2) \].)",
        "\\[\ng[k](t)\n\n= h[k](t)\n\\]", "$$ g[k](t) = 0\n\nh[k](t) = 1 $$",
        "\\begin{align*}\ng[k](t)\n\n- h[k](theta)\n\\end{align*}"}) {
    expect_reserved("none", formula);
  }
}

TEST(ReservedText, HugoShortcodes) {
  for (const char* shortcode :
       {R"({{< button href="https://example.org/a" >}})",
        "{{< figure\n  src=\"https://example.org/a\"\n  alt=\"a[0]\"\n>}}",
        "{{% note at=\"a[0]\"\n\n  to=\"b[1]\" %}}",
        "{{< highlight md >}}\n[a](no.md)\n\n<img src=\"no.md\">\n\n[b]: no.md\n{{< /highlight >}}",
        "{{< code-toggle >}}\n[params]\n\nurl = 'https://example.org'\n{{< /code-toggle >}}",
        "{{< own >}}\n{{< own >}}\na[0]\n{{< /own >}}\n\nf[i](x)\n{{< /own >}}"}) {
    expect_reserved("hugo.toml", shortcode);
  }
}

TEST(ReservedText, LiquidTags) {
  for (const char* tag :
       {"A {% assign x = site.tags[0] %}", "A {{ page.urls[0] | default: 'https://example.org' }}",
        "A {% include a.html\n  url=\"https://example.org\" %}", "{% raw %}\na[0]\n{% endraw %}",
        "{% highlight c %}\nf[i](x);\n\n[a](no.md)\n{% endhighlight %}",
        "{%- comment -%}\n[a](no.md)\n{%- endcomment -%}"}) {
    expect_reserved("_config.yml", tag);
  }
}

TEST(ReservedText, MkDocsExtensions) {
  for (const char* syntax :
       {"!!! note \"a[0]\"\n    Text.", "=== \"List[int]\"\n    Text.", "*[API]: An interface",
        "Text\n{: data-url=\"https://example.org\" }", "--8<-- \"https://example.org/a.md\"",
        "::: module\n    options:\n      inventories: [https://example.org/objects.inv]",
        "/// tab | a[0]\n    attrs: [b]\n\nText.\n///", "A {# a[0] #}",
        "<div>\n\n<div></div>\n\na[0] https://example.org\n\n</div>"}) {
    expect_reserved("mkdocs.yml", syntax);
  }
  EXPECT_EQ(found_in("mkdocs.yml", "<div markdown>\n\na[0]\n\n</div>\n\n!!! note\n    b[1]\n"),
            (Lines{"unescaped-brackets 0", "unescaped-brackets 1"}));
}

TEST(ReservedText, DirectivesImportsAndComponents) {
  for (const char* syntax :
       {":::tip[Good news]\nText.\n:::", "<<< @/content/a.md [The script]",
        "A :badge[new] and [b]{.red}", "A {items[0]}", "export const a = [1];\nconst b = a[0];",
        "{\n\"a\": 1,\n\n\"b\": [2]\n}",
        "<Tabs @change=\"i => go(a[i])\" url=\"https://example.org\">"}) {
    expect_reserved(".vitepress/config.js", syntax);
  }
  expect_reserved("book.toml", "A {{#playground https://example.org a[0]}}");
}

TEST(ReservedText, BracketsOfExtensions) {
  for (const char* syntax : {"> [!NOTE]\n> Text.", "[[Page]] ![[a.png]] [[It|https://example.org]]",
                             "[@doe] [see @doe, p. 3] [-@doe]", "Text.^[A note.] [+ added +]"}) {
    expect_reserved("none", syntax);
  }
  EXPECT_EQ(found_in("none", "a[[0]] [me@example.org] {b[1]} std::c[2]\n"),
            (Lines{"unescaped-brackets 0", "unescaped-brackets me@example.org",
                   "unescaped-brackets 1", "unescaped-brackets 2"}));
}

TEST(ReservedText, ALinkThatMayBeRenderedIsStillChecked) {
  for (const char* text :
       {R"(\(see [it](gone.md)\))", R"(\[[1](gone.md)\])", "[[1]](gone.md)", "[@doe](gone.md)",
        ":::tip See [it](gone.md)", "{{% note %}}\n[it](gone.md)\n{{% /note %}}",
        "{{< tab >}}\n[it](gone.md)\n{{< /tab >}}", "{% raw %}[it](gone.md){% endraw %}",
        "{{< a >}}[it](gone.md){{< a >}}", "${{a}+b}$ [it](gone.md) $x^{y^{2}}$",
        "{{< highlight c >}}\n[it](gone.md)\n{{< highlight c >}}\n{{< /highlight >}}"}) {
    EXPECT_EQ(found_in("hugo.toml", text), Lines{"dead-link gone.md"}) << text;
  }
  EXPECT_EQ(found_in("none", R"(\(see [the guide][typo] and [it](LICENSE)\))"),
            (Lines{"unresolved-ref typo", "dead-link LICENSE"}));
}

TEST(ReservedText, AnOpenerThatIsUnclosedOrInCodeReservesNothing) {
  for (const std::string opener : {"$$", "\\(", "\\[", "\\begin{a}", "A {{", "A {%", "A {{<", "{",
                                   "A {{< highlight c >}}", "`$$` `\\(` `{%`"}) {
    EXPECT_EQ(found_in("hugo.toml", opener + "\n\nf[i](x.md) https://example.org\n"),
              (Lines{"dead-link x.md", "bare-url https://example.org"}))
        << opener;
  }
  EXPECT_EQ(found_in("none", "`\\(` f[i](x) `\\)`\n\n$$\n\ng[i](y)\n\n```\n$$\n```\n"),
            (Lines{"unescaped-brackets x", "unescaped-brackets y"}));
}

TEST(ReservedText, HugeRunsOfOpenersCostNoFinding) {
  for (const std::string_view part : {"{{< a ", "{% a %}", "\\( ", "\\[\n\n", "\\begin{a}", "{",
                                      "{\n\n", "<a =>", "[[", "::: a\n", "a:b[c]"}) {
    std::string text;
    for (int i = 0; i < 20'000; ++i) {
      text += part;
    }
    const Project project{{"mkdocs.yml", ""}, {"docs/a.md", text + "\n\n[a](gone.md)\n"}};
    EXPECT_EQ(project.report().size(), 1U) << part;
  }
}

} // namespace
} // namespace doclint::testing
