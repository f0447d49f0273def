#include "registry.h"

namespace doclint {

const Rule unresolved_ref_rule{
    .name = "unresolved-ref",
    .level = Level::error,
    .summary = "a name that nothing defines",
    .explanation =
        R"(A Rust path, an RST label, target, substitution or document, a Doxygen `\ref` or a
Markdown `[text][label]` names nothing, so the reader gets plain text where a link was meant. A name
that a macro, an extension or another project could supply is unjudged, unless it is a typo of a real
name or your change removed it.)",
    .example = {"README.md",
                "See the [spec][sepc].\n"
                "\n"
                "[spec]: https://example.org/spec\n",
                "See the [spec][spec].\n"
                "\n"
                "[spec]: https://example.org/spec\n"},
    .judge = judge_fault<Fault::missing_name>,
};

} // namespace doclint
