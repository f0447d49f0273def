#include "registry.h"

namespace doclint {
namespace {

std::optional<Complaint> judge_link_syntax(const ResolvedLink& resolved) {
  const Link& link = resolved.link;
  if (link.kind != LinkKind::foreign_link) {
    return std::nullopt;
  }
  Complaint complaint{link.advice.empty() ? "this link is shown as plain text" : link.advice};
  if (!link.rewritten.empty()) {
    complaint.help = "write " + link.rewritten;
    if (link.spelling == Spelling::verbatim) {
      complaint.edits = {{link.whole, link.rewritten}};
    }
  }
  return complaint;
}

} // namespace

const Rule wrong_link_syntax_rule{
    .name = "wrong-link-syntax",
    .level = Level::warning,
    .summary = "link markup that the renderer shows as text",
    .explanation =
        R"(Markdown or HTML links in RST, and RST roles in Markdown, reach the reader as raw
markup. So does an RST link that lacks its final underscore, and a Markdown link that nearly works:
`[a](user guide.md)`, `[it] (b.md)`, `(a)[b.md]`, or one inside an HTML block. The renderer gives no
warning.)",
    .example = {"README.rst", "See [the spec](https://example.org/spec).\n",
                "See `the spec <https://example.org/spec>`__.\n"},
    .judge = judge_link_syntax,
};

} // namespace doclint
