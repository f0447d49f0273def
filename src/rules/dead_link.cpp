#include "registry.h"

namespace doclint {

const Rule dead_link_rule{
    .name = "dead-link",
    .level = Level::error,
    .summary = "a link, image, script, include or download whose file is missing",
    .explanation =
        R"(The reader gets "not found", or a broken image. The target is looked up as its host
would: a web server needs an `index.html` in a directory, GitHub does not, and letter case always
matters. Use `--root` to say what `/` means. A full URL into the project's own repository or site is
looked up in the checkout; `--repository` and `--site-url` name those where it does not tell them.)",
    .example = {"README.md", "Start with [the readme](readme.md).\n",
                "Start with [the readme](README.md).\n"},
    .judge = judge_fault<Fault::missing_file>,
};

} // namespace doclint
