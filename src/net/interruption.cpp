#include "interruption.h"

#include <atomic>

namespace doclint::net {
namespace {

std::atomic<int> deferred_signal = 0;

} // namespace

DeferredInterruption::DeferredInterruption() {
  struct sigaction defer{};
  defer.sa_handler = [](int signal) { deferred_signal = signal; };
  defer.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], nullptr, &before_[i]);
    if (before_[i].sa_handler != SIG_IGN) {
      sigaction(signals[i], &defer, nullptr);
    }
  }
}

DeferredInterruption::~DeferredInterruption() {
  for (std::size_t i = 0; i < signals.size(); ++i) {
    sigaction(signals[i], &before_[i], nullptr);
  }
  if (const int signal = deferred_signal.exchange(0); signal != 0) {
    std::raise(signal);
  }
}

bool DeferredInterruption::has_come() { return deferred_signal != 0; }

} // namespace doclint::net
