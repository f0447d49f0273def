#pragma once

#include "doclint/core/context.h"

#include <memory>
#include <span>
#include <vector>

namespace doclint {

enum class Claim : std::uint8_t {
  none,
  shared, ///< checks it, and later checkers are asked too
  sole,   ///< checks it, and no later checker is asked
};

/// Checks the files of one renderer: parses them, resolves their mentions, and passes those to a
/// FileJudge.
class Checker {
public:
  Checker() = default;
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;
  virtual ~Checker() = default;

  /// Asked on one thread, for each input, before any checking. The answer must not depend on
  /// which other files are inputs.
  virtual Claim claim(const Input& input) = 0;
  /// Called once with the claimed inputs, sorted by path, unless there are none.
  virtual void check(std::span<const Input> inputs) = 0;
};

/// In the order in which they are asked; see src/engine/checkers.inc.
std::vector<std::unique_ptr<Checker>> make_checkers(Run& run);

} // namespace doclint
