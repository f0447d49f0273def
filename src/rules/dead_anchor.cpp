#include "registry.h"

namespace doclint {

const Rule dead_anchor_rule{
    .name = "dead-anchor",
    .level = Level::error,
    .summary = "a #fragment that its page does not define",
    .explanation =
        R"(The page opens at its top instead of at the section. This usually follows a reworded
heading. `#`, `#top`, routes such as `#/x`, and fragments of PDFs and images are always accepted.)",
    .example = {"README.md",
                "# Install\n"
                "\n"
                "First [install](#instal) it.\n",
                "# Install\n"
                "\n"
                "First [install](#install) it.\n"},
    .judge = judge_fault<Fault::missing_anchor>,
};

} // namespace doclint
