#include "doclint/base/strings.h"
#include "doclint/base/url.h"
#include "registry.h"

#include <fmt/core.h>

namespace doclint {
namespace {

std::optional<Complaint> judge_malformed_url(const Mention& mention, const Resolution& resolution) {
  if (mention.kind != MentionKind::link && mention.kind != MentionKind::resource) {
    return judge_kind<MentionKind::corrupt_url>(mention, resolution);
  }
  const std::size_t angle = mention.target.find_first_of("<>?#");
  if (angle == npos || contains("?#", mention.target[angle]) ||
      resolution.outcome == Outcome::found || has_template_syntax(mention.target) ||
      mention.target.compare(angle, 2, "<%") == 0) {
    return std::nullopt;
  }
  // `data:` and `javascript:` may hold markup, and `<?` starts a template.
  if ((!split_url(trim(mention.target)).scheme.empty() && !is_http_url(trim(mention.target))) ||
      mention.target.compare(angle, 2, "<?") == 0) {
    return std::nullopt;
  }
  return Complaint{fmt::format("this URL holds \"{}\"", mention.target[angle]),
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
