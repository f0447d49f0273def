#include "registry.h"

namespace doclint {

const Rule dead_link_rule{
    .name = "dead-link",
    .level = Level::error,
    .summary = "a relative link, image, script, include or download whose file is missing",
    .explanation =
        R"(The reader gets "not found", or a broken image. The target is looked up as its host
would: a web server needs an `index.html` in a directory, GitHub does not, and letter case always
matters. Use `--root` to say what `/` means, and `--map-url` to check the site's own full URLs.)",
    .example = {"README.md", "Start with [the readme](readme.md).\n",
                "Start with [the readme](README.md).\n"},
    .judge = judge_fault<Fault::missing_file>,
};

} // namespace doclint
