#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string_view>
#include <thread>

namespace doclint {

/// A counter on standard error, which appears once a run has lasted a second and is erased when
/// this object ends. Any thread may use it.
class Progress {
public:
  explicit Progress(bool is_shown);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Starts counting from zero. `things` is a plural noun that outlives this object.
  void begin(std::string_view things, std::size_t total);
  void advance(std::size_t count = 1) { done_.fetch_add(count, std::memory_order_relaxed); }
  void reach(std::size_t done) { done_.store(done, std::memory_order_relaxed); }

private:
  void show_until_ended();

  std::atomic<std::size_t> done_ = 0;
  std::mutex mutex_;
  std::condition_variable ended_;
  std::string_view things_ = "files";
  std::size_t total_ = 0;
  bool has_ended_ = false;
  std::thread display_;
};

} // namespace doclint
