#include "registry.h"

namespace doclint {

const Rule unused_suppression_rule{
    .name = "unused-suppression",
    .level = Level::warning,
    .summary = "a suppression comment that hides nothing",
    .explanation =
        R"(The finding was mended, or the comment is misplaced, and it would hide the next real
one. A comment is not called unused in a run that could not have produced its finding.)",
    .example = {"README.md",
                "<!-- doclint: ignore dead-link -->\n"
                "See [the readme](README.md).\n",
                "See [the readme](README.md).\n"},
    .judge = judge_kind<LinkKind::suppression>,
};

} // namespace doclint
