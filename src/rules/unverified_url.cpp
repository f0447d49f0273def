#include "registry.h"

namespace doclint {

const Rule unverified_url_rule{
    .name = "unverified-url",
    .level = Level::note,
    .summary = "an http(s) link whose server gave no usable answer",
    .explanation =
        R"(A bot wall, a rate limit, a server error, a timeout or a certificate problem says
nothing about the page, so this is only a note. It is only checked under `--online`.)",
    .example = {"README.md", "See [the spec](https://example.org/members-only).\n",
                "See [the spec](https://example.org/spec).\n", "--online"},
    .judge = judge_fault<Fault::unverified>,
};

} // namespace doclint
