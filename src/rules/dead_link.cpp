#include "registry.h"

namespace doclint {
namespace {

std::optional<Complaint> judge_dead_link(const Mention& mention, const Resolution& resolution) {
  // A link that was never meant as one has its own rule, which names the real mistake.
  if (mention.kind == MentionKind::accidental_link) {
    return std::nullopt;
  }
  return judge_outcome<Outcome::missing_file>(mention, resolution);
}

} // namespace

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
    .judge = judge_dead_link,
};

} // namespace doclint
