#include "doclint/core/resolution.h"

#include "doclint/base/nearest.h"

namespace doclint {

Resolution::Resolution(Answer answer, std::optional<Problem> problem)
    : answer_(std::move(answer)),
      problem_(problem ? std::make_shared<const Problem>(std::move(*problem)) : nullptr) {}

Resolution holds(Target target, std::optional<Problem> flaw) {
  return {std::move(target), std::move(flaw)};
}

Resolution dead(Problem problem) { return {std::monostate{}, std::move(problem)}; }

Resolution unjudged(Doubt doubt, std::optional<Problem> suspected) {
  return {std::move(doubt), std::move(suspected)};
}

Resolution dead_unless(const std::optional<Doubt>& doubt, Problem problem) {
  return doubt ? unjudged(*doubt, std::move(problem)) : dead(std::move(problem));
}

Resolution dead_unless_supplied(const std::optional<Doubt>& doubt, Problem problem,
                                std::string_view written) {
  const bool is_typo = is_typo_of(written, problem.suggestion);
  return dead_unless(is_typo ? std::nullopt : doubt, std::move(problem));
}

Resolution with_problem(const Resolution& resolution, Problem problem) {
  if (const Doubt* doubt = resolution.doubt()) {
    return unjudged(*doubt, std::move(problem));
  }
  return resolution.holds() ? holds(*resolution.target(), std::move(problem))
                            : dead(std::move(problem));
}

Resolution softened(const std::optional<Doubt>& doubt, Resolution resolution) {
  if (doubt && resolution.is_dead()) {
    return unjudged(*doubt, *resolution.problem());
  }
  return resolution;
}

} // namespace doclint
