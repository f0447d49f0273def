#include "registry.h"

namespace doclint {

const Rule private_link_rule{
    .name = "private-link",
    .level = Level::warning,
    .summary = "public docs that link to an item which gets no page",
    .explanation =
        R"(Rustdoc writes no page for an item that other crates cannot name, so the reader gets plain
text in brackets. Export the item, or write its name as code.
`#[allow(rustdoc::private_intra_doc_links)]` silences this rule, as it does rustdoc.)",
    .example = {"lib.rs",
                "/// Calls [`heat`].\n"
                "pub fn boil() {}\n"
                "fn heat() {}\n",
                "/// Calls `heat`.\n"
                "pub fn boil() {}\n"
                "fn heat() {}\n"},
    .judge = judge_fault<Fault::private_name>,
};

} // namespace doclint
