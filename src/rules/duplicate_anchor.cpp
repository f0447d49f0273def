#include "registry.h"

namespace doclint {
namespace {

std::optional<Complaint> judge_duplicate(const Mention& mention, const Resolution& resolution) {
  if (resolution.outcome != Outcome::duplicate) {
    return std::nullopt;
  }
  const bool is_label = mention.dialect == Dialect::rst || mention.dialect == Dialect::myst;
  return Complaint{.message = resolution.problem,
                   .reach = is_label ? Reach::always : Reach::selected};
}

} // namespace

const Rule duplicate_anchor_rule{
    .name = "duplicate-anchor",
    .level = Level::warning,
    .summary = "one label or id defined twice",
    .explanation =
        R"(A link reaches only one of the two places. Sphinx labels are checked by default. Ids
in HTML and Markdown are checked under `--select`, because generators repeat them harmlessly.)",
    .example = {"index.html",
                "<h2 id=\"usage\">Usage</h2>\n"
                "<h2 id=\"usage\">Options</h2>\n",
                "<h2 id=\"usage\">Usage</h2>\n"
                "<h2 id=\"options\">Options</h2>\n",
                "--select duplicate-anchor"},
    .judge = judge_duplicate,
};

} // namespace doclint
