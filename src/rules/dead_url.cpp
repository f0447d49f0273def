#include "registry.h"

namespace doclint {

const Rule dead_url_rule{
    .name = "dead-url",
    .level = Level::error,
    .summary = "an http(s) link that is gone",
    .explanation =
        R"(The server answers 404 or 410, redirects in a loop, or the host does not exist while
others answer. It is only checked under `--online`.)",
    .example = {"README.md", "See [the spec](https://example.org/gone).\n",
                "See [the spec](https://example.org/spec).\n", "--online"},
    .judge = judge_fault<Fault::gone>,
};

} // namespace doclint
