#include "registry.h"

namespace doclint {
namespace {

std::optional<Complaint> judge_orphan(const ResolvedLink& resolved) {
  const Link& link = resolved.link;
  if (link.kind != LinkKind::orphan) {
    return std::nullopt;
  }
  return link.advice == "page" ? Complaint{"no navigation or link leads to this page",
                                           "list it in the navigation, link to it, or delete it"}
                               : Complaint{"no page uses this picture", "use it, or delete it"};
}

} // namespace

const Rule orphan_file_rule{
    .name = "orphan-file",
    .level = Level::off,
    .summary = "a page that no navigation or link leads to, or a picture that no page uses",
    .explanation =
        R"(A reader cannot get to the page from the start page or the navigation of its Sphinx project,
Markdown site or built site. A link from another orphan does not count. `--select orphan-file`, or
a level under `[rules]`, turns the rule on, and the run must cover the whole project.

A page that is meant to stand alone can say so with `:orphan:`, or `orphan: true` in its front
matter. A file that a template, style sheet, setting or unjudged link may use is not reported.)",
    .example = {"thanks.rst", "Thank you\n=========\n", ":orphan:\n\nThank you\n=========\n",
                "--select orphan-file", "conf.py index.rst"},
    .judge = judge_orphan,
    .level_when_selected = Level::warning,
};

} // namespace doclint
