#include "registry.h"

namespace doclint {

const Rule moved_url_rule{
    .name = "moved-url",
    .level = Level::note,
    .summary = "an http(s) link that works through a permanent redirect",
    .explanation =
        R"(The server answers 301 or 308 and the page at the new address works, so this is only
a note. The finding suggests that address. It is only checked under `--online`.)",
    .example = {"README.md", "See [the spec](https://example.org/old-spec).\n",
                "See [the spec](https://example.org/spec).\n", "--online"},
    .judge = judge_fault<Fault::moved>,
};

} // namespace doclint
