#pragma once

#include "doclint/base/strings.h"

#include <mutex>
#include <optional>

namespace doclint {

/// Values that are made on first use, once, by whichever thread asks first.
/// References stay valid. Making a value must not ask for the same key.
template <class Value> class OnceMap {
public:
  template <class Make> const Value& get(std::string_view key, const Make& make) {
    Slot& slot = slot_for(key);
    const std::lock_guard lock(slot.making);
    if (!slot.value) {
      return slot.value.emplace(make());
    }
    return *slot.value;
  }

private:
  struct Slot {
    std::mutex making;
    std::optional<Value> value;
  };

  Slot& slot_for(std::string_view key) {
    const std::lock_guard lock(mutex_);
    const auto known = slots_.find(key);
    return known != slots_.end() ? known->second : slots_[std::string(key)];
  }

  std::mutex mutex_;
  StringMap<Slot> slots_;
};

} // namespace doclint
