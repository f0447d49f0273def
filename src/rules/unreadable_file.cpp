#include "registry.h"

namespace doclint {

const Rule unreadable_file_rule{
    .name = "unreadable-file",
    .level = Level::error,
    .summary = "an input that cannot be read, is ill-formed or is past a limit",
    .explanation =
        R"(Links in it were not checked, so the run must not pass. The other files are checked as
usual. Mend the file, or leave it out with `--exclude`.)",
    .example = {"classA.xml", "<doxygen><compounddef id=\"classA\"></doxygen>\n",
                "<doxygen><compounddef id=\"classA\"/></doxygen>\n"},
    .judge = judge_kind<LinkKind::unreadable>,
};

} // namespace doclint
