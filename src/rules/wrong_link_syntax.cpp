#include "registry.h"

namespace doclint {
namespace {

std::optional<Complaint> judge_link_syntax(const Mention& mention,
                                           const Resolution& /*resolution*/) {
  if (mention.kind != MentionKind::foreign_link) {
    return std::nullopt;
  }
  Complaint complaint{mention.advice.empty() ? "this link is shown as plain text" : mention.advice};
  if (!mention.rewritten.empty()) {
    complaint.help = "write " + mention.rewritten;
    if (mention.spelling == Spelling::verbatim) {
      complaint.edits = {{mention.whole, mention.rewritten}};
    }
  }
  return complaint;
}

} // namespace

const Rule wrong_link_syntax_rule{
    .name = "wrong-link-syntax",
    .level = Level::warning,
    .summary = "one language's link in another's text",
    .explanation =
        R"(Markdown or HTML links in RST, and RST roles in Markdown, reach the reader as raw
markup. So does an RST link that lacks its final underscore. The renderer gives no warning.)",
    .example = {"README.rst", "See [the spec](https://example.org/spec).\n",
                "See `the spec <https://example.org/spec>`__.\n"},
    .judge = judge_link_syntax,
};

} // namespace doclint
