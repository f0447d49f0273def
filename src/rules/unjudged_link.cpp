#include "registry.h"

namespace doclint {
namespace {

std::optional<Complaint> judge_unjudged_link(const ResolvedLink& resolved) {
  const Doubt* doubt = resolved.resolution ? resolved.resolution->doubt() : nullptr;
  // A link that is suspected of something is a note of that rule already.
  if (doubt == nullptr || !is_local(doubt->reason) || !needs_resolution(resolved.link.kind) ||
      resolved.resolution->problem() != nullptr) {
    return std::nullopt;
  }
  return Complaint{'"' + resolved.link.target + "\" is neither confirmed nor refuted"};
}

} // namespace

const Rule unjudged_link_rule{
    .name = "unjudged-link",
    .level = Level::off,
    .summary = "a link that doclint could neither confirm nor refute",
    .explanation =
        R"(The summary counts these links, and `--show-unjudged` lists each as a note, with its reason
and the place that causes the doubt. `doclint --explain REASON` says how to remove it. With
`--fail-on note` and a baseline, a new one fails the run.)",
    .example = {"README.md", "Read [the notes]({{version}}/notes.md).\n",
                "Read [the notes](README.md).\n", "--show-unjudged"},
    .judge = judge_unjudged_link,
};

} // namespace doclint
