#pragma once

#include "doclint/base/nearest.h"

#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace doclint {

/// Finds did-you-means in logarithmic time, so many misses among many names stay linear.
/// A slip leaves the start or the end of a name intact, so only the neighbours in those two
/// orders are tried. Among a great many similar names it may find nothing.
class NameIndex {
public:
  explicit NameIndex(std::vector<std::string> names);

  Suggestion nearest(std::string_view wanted) const;

private:
  std::vector<std::string> names_;    ///< by their start
  std::vector<std::uint32_t> by_end_; ///< indices into names_
};

/// A NameIndex that is built at the first miss, by any thread. A copy starts afresh.
class LazyNameIndex {
public:
  LazyNameIndex() = default;
  LazyNameIndex(const LazyNameIndex& /*other*/) noexcept {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): nothing is copied
  LazyNameIndex& operator=(const LazyNameIndex& /*other*/) noexcept {
    index_.reset();
    return *this;
  }

  /// `names` must be the same in every call.
  template <class Names> Suggestion nearest(std::string_view wanted, const Names& names) const {
    {
      const std::lock_guard lock(mutex_);
      if (!index_) {
        index_ = std::make_unique<NameIndex>(std::vector<std::string>(names.begin(), names.end()));
      }
    }
    return index_->nearest(wanted);
  }

private:
  mutable std::mutex mutex_;
  mutable std::unique_ptr<NameIndex> index_;
};

} // namespace doclint
