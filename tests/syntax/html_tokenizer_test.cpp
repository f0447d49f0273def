#include "doclint/base/byte_search.h"
#include "doclint/base/entities.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/html/page.h"

#include <gtest/gtest.h>
#include <gumbo.h>

#include <algorithm>
#include <random>
#include <set>

namespace doclint::testing {
namespace {

/// A set, as a tree builder reopens an `<a>` that was left open, and so repeats it.
using Seen = std::set<std::string>;

void collect(const GumboNode& node, Seen& seen) {
  if (node.type != GUMBO_NODE_ELEMENT && node.type != GUMBO_NODE_TEMPLATE) {
    return;
  }
  const GumboElement& element = node.v.element;
  const auto take = [&](const char* attribute, const std::string& kind) {
    const GumboAttribute* value = gumbo_get_attribute(&element.attributes, attribute);
    if (value != nullptr && *value->value != '\0') {
      seen.insert(kind + value->value);
    }
  };
  take("id", "anchor ");
  if (element.tag == GUMBO_TAG_A) {
    take("name", "anchor ");
    take("href", "link ");
  } else if (element.tag == GUMBO_TAG_IMG || element.tag == GUMBO_TAG_SCRIPT) {
    take("src", "link ");
  }
  for (unsigned at = 0; node.type != GUMBO_NODE_TEMPLATE && at < element.children.length; ++at) {
    collect(*static_cast<const GumboNode*>(element.children.data[at]), seen);
  }
}

Seen seen_by_gumbo(const std::string& html) {
  GumboOutput* output = gumbo_parse(html.c_str());
  Seen seen;
  collect(*output->root, seen);
  gumbo_destroy_output(&kGumboDefaultOptions, output);
  return seen;
}

Seen seen_by_doclint(const std::string& html) {
  HtmlPage page;
  scan_html(html, page);
  Seen seen;
  for (const HtmlLink& link : page.links) {
    seen.insert("link " + link_of(link, html).target);
  }
  for (const Span anchor : page.anchors) {
    seen.insert("anchor " + decode_entities(anchor.in(html)));
  }
  seen.erase("link ");
  seen.erase("anchor ");
  return seen;
}

/// Separated by `¦`. Each `N` becomes a number of its own. gumbo misreads the tag after `</>`.
constexpr std::string_view html_pieces =
    "<a href=lN>¦<a href='lN'>¦<A HREF = \"lN\" href=xN>¦<a name=aN>¦<p id=aN>¦<b name=xN>¦</a>¦"
    "<span class=\"a>b\">¦<span class=\"a\" id=aN>¦</span>¦</b x=\">\">¦"
    "<i class=\"<a href=xN>\">¦</b<a href=xN>¦<i<a id=aN>¦<<a href=lN>¦<!x class=\"><a id=aN>\">¦"
    "<STYLE class=\"a\">¦<iframe>¦</iframe>¦<plaintext>¦<noembed>¦</noembed>¦"
    "<img src=lN/>¦<a/href=lN>¦<a x=\"a>b\"href=lN>¦<a href='l&amp;&lpar;&#x41;&#128;&notit;N'>¦"
    "<a href=l?x&copy=N&copy>¦</p id=xN>¦<!--¦-->¦--!>¦<!-->¦<!x>¦<?x¦<![CDATA[¦]]>¦"
    "<script>¦<script src=lN>¦</script>¦</SCRIPT >¦</scriptx>¦<style>¦</style>¦<textarea>¦"
    "</textarea>¦<title>¦</title>¦<xmp>¦</xmp>¦<template><a href=xN></a></template>¦"
    "<svg><title/><a href=lN></a></svg>¦<svg><![CDATA[><a href=xN>]]></svg>¦<¦>¦</ ¦ text ¦é";

TEST(HtmlTokenizer, AgreesWithGumbo) {
  const std::string separated = replace_all(html_pieces, "¦", "\n");
  const std::vector<std::string_view> pieces = split(separated, '\n');
  std::mt19937 random(1);
  std::size_t compared = 0;
  for (int round = 0; round < 6000; ++round) {
    std::string html = "<body>";
    for (std::size_t count = 1 + random() % 10; count > 0; --count) {
      html += replace_all(pieces[random() % pieces.size()], "N", std::to_string(count));
    }
    const Seen expected = seen_by_gumbo(html);
    ASSERT_EQ(seen_by_doclint(html), expected) << html;
    compared += expected.size();
  }
  EXPECT_GT(compared, 4000U);
}

TEST(HtmlTokenizer, VectorSearchEqualsItsPortableTwin) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::vector<char> bytes(random() % 80);
    for (char& byte : bytes) {
      byte = static_cast<char>(random() % 20 == 0 ? '<' : random());
    }
    const char* end = bytes.data() + bytes.size();
    for (const char* at = bytes.data(); at < end; ++at) {
      ASSERT_EQ((find_byte<'<', '\0', '\xFF'>(at, end)),
                (find_byte_portably<'<', '\0', '\xFF'>(at, end)));
    }
  }
}

TEST(ByteSearch, FindRareAgreesWithTheStandardSearch) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text(random() % 80, ' ');
    std::ranges::generate(text, [&] { return "abc"[random() % 3]; });
    const std::string word = std::string("abcab").substr(random() % 5);
    const std::size_t from = random() % 40;
    ASSERT_EQ(find_rare(text, word, from), text.find(word, from)) << word << " in " << text;
  }
}

} // namespace
} // namespace doclint::testing
