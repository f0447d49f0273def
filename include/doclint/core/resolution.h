#pragma once

#include <cstdint>
#include <string>

namespace doclint {

enum class Outcome : std::uint8_t {
  unknown, ///< cannot be decided without running the renderer, or was not looked up
  found,
  missing_file,
  missing_anchor,
  missing_name,
  duplicate,  ///< a `definition` whose name is also defined elsewhere
  gone,       ///< an http(s) link that is dead
  unverified, ///< an http(s) link whose server gave no usable answer
  moved,      ///< an http(s) link that works through a permanent redirect
};

/// What looking up a mention gave. The default is "unknown".
struct Resolution {
  Outcome outcome = Outcome::unknown;
  /// Names the thing, with no capital and no full stop: `setup.html has no anchor "instal"`.
  std::string problem{};
  /// What to write in place of the target. It is shown as a did-you-mean and never applied.
  std::string suggestion{};
  /// The way out, where a suggestion does not say it.
  std::string help{};
  /// Findings in built output that share a rule and a cause are one entry in the text report.
  /// Left empty, the cause is the target.
  std::string cause{};
  /// Probably wrong, but something unseen could make it right: a note that never fails a run.
  bool doubtful = false;
};

inline Resolution found() { return {.outcome = Outcome::found}; }

} // namespace doclint
