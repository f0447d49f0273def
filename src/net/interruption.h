#pragma once

#include <array>
#include <csignal>

namespace doclint::net {

/// Holds back SIGINT and SIGTERM while it lives, and then delivers the one that came.
class DeferredInterruption {
public:
  DeferredInterruption();
  DeferredInterruption(const DeferredInterruption&) = delete;
  DeferredInterruption& operator=(const DeferredInterruption&) = delete;
  ~DeferredInterruption();

  static bool has_come();

private:
  static constexpr std::array signals{SIGINT, SIGTERM};
  std::array<struct sigaction, signals.size()> before_{};
};

} // namespace doclint::net
