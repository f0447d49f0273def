#include "claims.h"

namespace doclint {

Claims::Claims(const Run& run, std::span<const Input> inputs)
    : run_(run), claimed_(run.renderers().size()) {
  for (const Input& input : inputs) {
    Claim claim = Claim::none;
    for (std::size_t at = 0; at < claimed_.size() && claim != Claim::sole; ++at) {
      claim = run.renderers()[at]->claim(input);
      if (claim != Claim::none) {
        claimed_[at].push_back(input);
      }
    }
  }
  run.progress().begin("files", inputs.size());
}

void Claims::check(std::size_t renderer) const {
  if (!claimed_[renderer].empty()) {
    run_.renderers()[renderer]->check(claimed_[renderer]);
  }
}

void Claims::check_all() const {
  for (std::size_t at = 0; at < claimed_.size(); ++at) {
    check(at);
  }
}

std::vector<Outline> Claims::outlines() const {
  std::vector<Outline> all;
  for (std::size_t at = 0; at < claimed_.size(); ++at) {
    run_.renderers()[at]->outline(claimed_[at], all);
  }
  return all;
}

} // namespace doclint
