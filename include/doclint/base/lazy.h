#pragma once

#include <mutex>
#include <optional>

namespace doclint {

/// One value that is made on first use, by whichever thread asks first.
template <class Value> class Lazy {
public:
  template <class Make> const Value& get(const Make& make) const {
    const std::lock_guard lock(making_);
    return value_ ? *value_ : value_.emplace(make());
  }

private:
  mutable std::mutex making_;
  mutable std::optional<Value> value_;
};

} // namespace doclint
