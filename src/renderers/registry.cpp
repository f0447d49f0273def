#include "doclint/core/renderer.h"

namespace doclint {

#define CHECKER(name) std::unique_ptr<Checker> make_##name##_checker(Run& run);
#include "renderers.inc"
#undef CHECKER

std::vector<std::unique_ptr<Checker>> make_checkers(Run& run) {
  std::vector<std::unique_ptr<Checker>> checkers;
#define CHECKER(name) checkers.push_back(make_##name##_checker(run));
#include "renderers.inc"
#undef CHECKER
  return checkers;
}

} // namespace doclint
