#include "doclint/base/strings.h"
#include "doclint/base/url.h"
#include "registry.h"

#include <fmt/format.h>

namespace doclint {
namespace {

/// In a template, `<` may start a tag of any template language.
bool is_settled(const Resolution& resolution) {
  return resolution.holds() || (resolution.is_unjudged() && resolution.problem() == nullptr &&
                                resolution.doubt()->reason == Reason::page_template);
}

std::optional<Complaint> judge_malformed_url(const ResolvedLink& resolved) {
  const Link& link = resolved.link;
  if (link.kind != LinkKind::link && link.kind != LinkKind::resource) {
    return judge_kind<LinkKind::corrupt_url>(resolved);
  }
  const std::size_t angle = link.target.find_first_of("<>?#");
  if (angle == npos || contains("?#", link.target[angle]) || is_settled(*resolved.resolution) ||
      has_template_syntax(link.target) || link.target.compare(angle, 2, "<%") == 0) {
    return std::nullopt;
  }
  // `data:` and `javascript:` may hold markup, and `<?` starts a template.
  if ((!split_url(trim(link.target)).scheme.empty() && !is_http_url(trim(link.target))) ||
      link.target.compare(angle, 2, "<?") == 0) {
    return std::nullopt;
  }
  return Complaint{fmt::format("this URL holds \"{}\"", link.target[angle]),
                   "look for a missing closing quote, or percent-encode the character"};
}

} // namespace

const Rule malformed_url_rule{
    .name = "malformed-url",
    .level = Level::error,
    .summary = "a URL that its markup has broken",
    .explanation =
        R"(An `href` whose quote is not closed swallows the text after it, which shows as `<` or
`>` in the host or path. Doxygen also breaks bare URLs that hold `--`, `[` or `*`; write those as
`[text](url)`.)",
    .example = {"index.html", "<a href=\"https://example.org/spec>the spec</a>, \"in short\"</a>\n",
                "<a href=\"https://example.org/spec\">the spec</a>, \"in short\"\n"},
    .judge = judge_malformed_url,
};

} // namespace doclint
