#include "registry.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// Escaping only one pair of `a[0][1]` would make a link of the other.
std::vector<Edit> escaping_edits(const Link& link) {
  const std::string backslash = link.spelling == Spelling::escaped_string ? "\\\\" : "\\";
  std::vector<Edit> edits;
  const auto [first, second] = std::minmax(link.whole, link.companion);
  for (const Span pair : {first, second}) {
    if (!pair.empty()) {
      edits.push_back({{pair.begin, pair.begin}, backslash});
      edits.push_back({{pair.end - 1, pair.end - 1}, backslash});
    }
  }
  return edits;
}

std::optional<Complaint> judge_brackets(const ResolvedLink& resolved) {
  const Link& link = resolved.link;
  const bool became_link = link.kind == LinkKind::accidental_link;
  if (link.kind != LinkKind::brackets && !became_link) {
    return std::nullopt;
  }
  Complaint complaint{
      .message = became_link ? fmt::format("these brackets became a link to \"{}\"", link.target)
                             : fmt::format("[{}] reads as a link", link.target),
      .help = !link.advice.empty() ? link.advice
                                   : "escape the brackets, or mark the expression as code",
      .reach = became_link || link.dialect == Dialect::rustdoc ? Reach::always : Reach::strict};
  if (link.spelling != Spelling::uneditable) {
    complaint.edits = escaping_edits(link);
  }
  return complaint;
}

} // namespace

const Rule unescaped_brackets_rule{
    .name = "unescaped-brackets",
    .level = Level::warning,
    .summary = "prose in square brackets that reads as a link",
    .explanation =
        R"(Rustdoc takes `a[0]`, `[in]` and `[1,16]` for links, and warns. Sphinx, Doxygen and
GitHub show them as written, so there the rule needs `--strict`, except where the prose did become a
link, as `a[i](x)` can. Escape the brackets, or put the expression in backticks.)",
    .example = {"lib.rs",
                "/// Reads buf[0] once.\n"
                "pub fn peek() {}\n",
                "/// Reads buf\\[0\\] once.\n"
                "pub fn peek() {}\n"},
    .judge = judge_brackets,
};

} // namespace doclint
