#include "doclint/engine/progress.h"

#include <algorithm>
#include <cstdio>
#include <string>

namespace doclint {

Progress::Progress(bool is_shown) {
  if (is_shown) {
    display_ = std::thread([this] { show_until_ended(); });
  }
}

Progress::~Progress() {
  {
    const std::lock_guard lock(mutex_);
    has_ended_ = true;
  }
  ended_.notify_one();
  if (display_.joinable()) {
    display_.join();
  }
}

void Progress::begin(std::string_view things, std::size_t total) {
  const std::lock_guard lock(mutex_);
  things_ = things;
  total_ = total;
  done_ = 0;
}

void Progress::show_until_ended() {
  const std::string erase_line = "\r\x1b[K";
  const auto has_ended = [this] { return has_ended_; };
  std::unique_lock lock(mutex_);
  if (ended_.wait_for(lock, std::chrono::seconds(1), has_ended)) {
    return;
  }
  do {
    const std::string line = erase_line +
                             "checking: " + std::to_string(std::min(done_.load(), total_)) +
                             " of " + std::to_string(total_) + " " + std::string(things_);
    std::fputs(line.c_str(), stderr);
  } while (!ended_.wait_for(lock, std::chrono::milliseconds(100), has_ended));
  std::fputs(erase_line.c_str(), stderr);
}

} // namespace doclint
