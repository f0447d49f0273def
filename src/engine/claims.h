#pragma once

#include "doclint/core/outline.h"
#include "run.h"

namespace doclint {

/// The inputs of a run, dealt out to its renderers.
class Claims {
public:
  Claims(const Run& run, std::span<const Input> inputs);

  /// Has one renderer check its share. `renderer` indexes `Run::renderers`.
  void check(std::size_t renderer) const;
  void check_all() const;
  /// From all renderers, once they have checked.
  std::vector<Outline> outlines() const;

private:
  const Run& run_;
  std::vector<std::vector<Input>> claimed_;
};

} // namespace doclint
