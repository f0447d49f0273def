#include "hindsight.h"

#include <fmt/format.h>

namespace doclint {
namespace {

/// What the change did to a link's target.
struct Fate {
  std::string story{}; ///< empty if it did nothing that doclint can tell
  bool may_follow = true;
};

Fate fate_of(const Run& run, const Changes& changes, const WaitingFile& file,
             const WaitingLink& waiting) {
  const Target& old = *waiting.old_target;
  const std::string now = changes.new_path_of(old.file);
  if (const auto renaming = changes.renaming_of(old, waiting.resolved.link.target)) {
    return {fmt::format("it was renamed to `{}` in {}:{}", renaming->shown, run.shown(now),
                        run.line_in_file(now, renaming->line)),
            renaming->is_certain};
  }
  // A name does not go with its file: it may stand in another by now.
  const bool names_file = old.key.empty() || waiting.resolved.link.kind != LinkKind::name;
  if (names_file && now.empty()) {
    return {fmt::format("{} was deleted", run.shown(old.file))};
  }
  if (changes.removes(old)) {
    return {fmt::format("it was removed from {}", run.shown(old.file))};
  }
  if (names_file && now != old.file) {
    return {fmt::format("{} was moved to {}", run.shown(old.file), run.shown(now))};
  }
  if (file.old_path != file.path && !waiting.mended.empty()) {
    return {fmt::format("this file was moved from {}", run.shown(file.old_path))};
  }
  return {};
}

/// A doubt stays if it is about just this case, or if the change brought its cause: that may be
/// what supplies the target now.
bool outlasts_history(const Doubt& doubt, const Changes& changes) {
  return doubt.reason == Reason::redirect || doubt.reason == Reason::waived ||
         doubt.reason == Reason::unused_definition ||
         (!doubt.cause.path.empty() && changes.adds(doubt.cause));
}

Problem lost_target(const Link& link, const Target& old, const Changes& changes) {
  const bool has_file = changes.new_path_of(old.file) == old.file;
  const Fault of_url = has_file && !old.key.empty() ? Fault::missing_anchor : Fault::missing_file;
  return {link.kind == LinkKind::name ? Fault::missing_name : of_url,
          fmt::format("{} has lost its target", link.target)};
}

} // namespace

Resolution with_hindsight(const Run& run, const Changes& changes, const WaitingFile& file,
                          const WaitingLink& waiting) {
  const Resolution& resolution = *waiting.resolved.resolution;
  const Fate fate = waiting.old_target ? fate_of(run, changes, file, waiting) : Fate{};
  const Doubt* doubt = resolution.doubt();
  if (fate.story.empty() || (doubt != nullptr && outlasts_history(*doubt, changes))) {
    return resolution;
  }
  Problem problem = resolution.problem() != nullptr
                        ? *resolution.problem()
                        : lost_target(waiting.resolved.link, *waiting.old_target, changes);
  problem.message += "; " + fate.story;
  if (!waiting.mended.empty()) {
    problem.suggestion = {waiting.mended, fate.may_follow ? Trust::certain : Trust::sole};
  } else {
    problem.suggestion.trust = Trust::rivalled;
  }
  return dead(std::move(problem));
}

} // namespace doclint
