#include "registry.h"

namespace doclint {

const Rule ambiguous_ref_rule{
    .name = "ambiguous-ref",
    .level = Level::warning,
    .summary = "a name that means two things, so that the renderer makes no link",
    .explanation =
        R"(In Rust, a module or type, a function and a macro may share a name. Rustdoc then makes no
link until a prefix such as `mod@`, or a suffix `()` or `!`, chooses one of them.

In C++, functions may share a name. Breathe's `doxygenfunction` then shows none of them until a list
of parameters, as in `open(int)`, chooses one.)",
    .example = {"lib.rs",
                "//! Start with [`parse`].\n"
                "pub mod parse {}\n"
                "pub fn parse() {}\n",
                "//! Start with [`parse()`].\n"
                "pub mod parse {}\n"
                "pub fn parse() {}\n"},
    .judge = judge_fault<Fault::ambiguous_name>,
};

} // namespace doclint
