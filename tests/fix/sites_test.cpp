// Fixes in Markdown: where they are offered, and what the real generators make of them.

#include "doclint/base/strings.h"
#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {
namespace {

/// The page without its tags.
std::string visible_text(std::string_view html) {
  std::string text;
  bool in_tag = false;
  for (const char c : html) {
    in_tag = in_tag || c == '<';
    text.append(in_tag ? 0 : 1, c);
    in_tag = in_tag && c != '>';
  }
  return collapse_spaces(text);
}

/// `build` prints only warnings, and renders `page` as `built`. The fix must change the page's
/// prose, which is `a[0]` and `https://example.org/prose`, and no other byte.
void expect_harmless_fix(const Project& project, const std::string& build, std::string_view page,
                         std::string_view built) {
  const Output before = project.shell(build);
  ASSERT_EQ(before.exit_code, 0) << before.out << before.err;
  const std::string shown = visible_text(project.read(built));
  ASSERT_PRED_FORMAT2(::testing::IsSubstring, "https://example.org/prose", shown);
  const std::string written = project.read(page);

  project.shell("rm -r .site");
  project.run({"--fix", "--strict"});
  EXPECT_EQ(project.read(page),
            replace_all(replace_all(written, "a[0]", "a\\[0\\]"), "https://example.org/prose",
                        "<https://example.org/prose>"));

  const Output after = project.shell(build);
  EXPECT_EQ(after.exit_code, 0);
  EXPECT_EQ(after.out + after.err, before.out + before.err);
  EXPECT_EQ(visible_text(project.read(built)), shown);
}

TEST(FixOnSites, MkDocsShowsTheSameText) {
  const Project project{{"mkdocs.yml", "site_name: S\ntheme:\n  name: null\n  custom_dir: theme\n"
                                       "plugins: []\nmarkdown_extensions:\n  - admonition\n"
                                       "  - attr_list\n  - abbr\n  - wikilinks\n"},
                        {"theme/main.html", "{{ page.content }}"},
                        {"docs/index.md", R"(# Title

!!! note "List[int] at https://example.org/title"
    Read a[0] at https://example.org/prose now.

An API, and a [[Wiki Page]].
{: title="b[1] https://example.org/attribute" }

*[API]: An interface

<div>

c[2] at https://example.org/raw

</div>
)"}};
  expect_harmless_fix(project, "mkdocs build -d .site 2>&1 | sed '/^INFO/d'", "docs/index.md",
                      ".site/index.html");
}

TEST(FixOnSites, HugoShowsTheSameText) {
  const Project project{
      {"config.toml", "baseURL = 'https://example.org/'\ndisableKinds = ['taxonomy', 'term']\n"},
      {"layouts/index.html", "{{ .Content }}"},
      {"layouts/shortcodes/show.html", "{{ .Get \"text\" }}"},
      {"layouts/shortcodes/verbatim.html", "<pre>{{ .Inner }}</pre>"},
      {"content/_index.md", R"(---
title: T
---
{{< show text="b[1] https://example.org/one" >}}

{{< show
    text="c[2] https://example.org/two"
>}}

Read it at https://example.org/prose now.

{{< highlight c >}}
handlers[i](event);

d[3] = "https://example.org/code";
{{< /highlight >}}

{{< verbatim >}}
e[4] https://example.org/body
{{< /verbatim >}}
)"}};
  expect_harmless_fix(project, "hugo --quiet --panicOnWarning --cacheDir \"$PWD/.cache\" -d .site",
                      "content/_index.md", ".site/index.html");
}

TEST(FixOnSites, SphinxShowsTheSameText) {
  const Project project{{"conf.py", "extensions = ['myst_parser']\nmyst_enable_extensions = "
                                    "['amsmath', 'colon_fence', 'dollarmath', 'substitution']\n"
                                    "myst_substitutions = {'names': ['one', 'two']}\n"},
                        {"index.md", R"(# Title

Read {{ names[1] }} at https://example.org/prose now.

$$
g[k](t) = 0
$$

\begin{align}
h[k](t) = \text{https://example.org/math}
\end{align}

{{ "https://example.org/jinja" | upper }}

```{csv-table}
https://example.org/cell,next
```
)"}};
  expect_harmless_fix(project, "sphinx-build -q -N -b html . .site", "index.md",
                      ".site/index.html");
}

/// What `--fix --strict` makes of a line of prose below `head`. Its findings must stand either way.
std::string fixed_prose(Project::Files files, std::string_view page, const std::string& head = "") {
  const Project project(files);
  project.write(page, head + "a[0] https://example.org\n");
  EXPECT_EQ(project.report({"--strict"}).size(), 2U) << page;
  project.run({"--fix", "--strict"});
  return project.read(page).substr(head.size());
}

TEST(FixOnSites, OnlyAKnownRendererGetsEdits) {
  const std::string fixed = "a\\[0\\] <https://example.org>\n";
  const std::string left = "a[0] https://example.org\n";
  EXPECT_EQ(fixed_prose({}, "a.md", "`{% a %}`\n\n"), fixed);
  EXPECT_EQ(fixed_prose({}, "a.md", "A {% a %}\n\n"), left);
  EXPECT_EQ(fixed_prose({}, "a.md", "---\ntitle: A\n---\n"), left);
  EXPECT_EQ(fixed_prose({}, "_partials/a.md"), left);
  EXPECT_EQ(fixed_prose({{"docusaurus.config.js", ""}}, "docs/a.md"), left);
  EXPECT_EQ(fixed_prose({{"book.toml", "[preprocessor.links]\n"}}, "src/a.md"), fixed);
  EXPECT_EQ(fixed_prose({{"book.toml", "[preprocessor.own]\n"}}, "src/a.md"), left);
  EXPECT_EQ(fixed_prose({{"mkdocs.yml", "markdown_extensions:\n- toc\n"}}, "docs/a.md"), fixed);
  EXPECT_EQ(fixed_prose({{"mkdocs.yml", "markdown_extensions:\n- own\n"}}, "docs/a.md"), left);
  EXPECT_EQ(fixed_prose({{"_config.yml", "plugins:\n- jekyll-feed\n"}}, "a.md"), fixed);
  EXPECT_EQ(fixed_prose({{"_config.yml", ""}, {"_plugins/own.rb", ""}}, "a.md"), left);
  EXPECT_EQ(fixed_prose({{".vitepress/config.js", ""}}, "a.md"), fixed);
  EXPECT_EQ(fixed_prose({{".vitepress/config.js", "md.use(own)"}}, "a.md"), left);
}

TEST(FixOnSites, BracketsAreNotEscapedIntoAFormula) {
  const std::string url_only = "a[0] <https://example.org>\n";
  EXPECT_EQ(
      fixed_prose({{"hugo.toml", "[markup.goldmark.extensions.passthrough]\n"}}, "content/a.md"),
      url_only);
  EXPECT_EQ(
      fixed_prose({{"mkdocs.yml", "markdown_extensions:\n- pymdownx.arithmatex\n"}}, "docs/a.md"),
      url_only);
}

} // namespace
} // namespace doclint::testing
