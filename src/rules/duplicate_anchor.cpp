#include "registry.h"

namespace doclint {
namespace {

std::optional<Complaint> judge_duplicate(const ResolvedLink& resolved) {
  const Link& link = resolved.link;
  std::optional<Complaint> complaint = judge_fault<Fault::duplicate>(resolved);
  if (complaint && link.dialect != Dialect::rst && link.dialect != Dialect::myst) {
    complaint->reach = Reach::selected;
  }
  return complaint;
}

} // namespace

const Rule duplicate_anchor_rule{
    .name = "duplicate-anchor",
    .level = Level::warning,
    .summary = "one label or id defined twice",
    .explanation =
        R"(A link reaches only one of the two places. Sphinx labels are checked by default. Ids
in HTML pages are checked under `--select`, because generators repeat them harmlessly.)",
    .example = {"index.html",
                "<h2 id=\"usage\">Usage</h2>\n"
                "<h2 id=\"usage\">Options</h2>\n",
                "<h2 id=\"usage\">Usage</h2>\n"
                "<h2 id=\"options\">Options</h2>\n",
                "--select duplicate-anchor"},
    .judge = judge_duplicate,
};

} // namespace doclint
