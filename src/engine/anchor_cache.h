#pragma once

#include "doclint/base/once_map.h"
#include "doclint/core/anchors.h"
#include "doclint/core/context.h"

namespace doclint {

/// Reads a page for its anchors when a link first needs them. Any thread may use it.
class AnchorCache : public AnchorSource {
public:
  explicit AnchorCache(const Run& run) : run_(run) {}

  const PageAnchors* anchors_of(const std::string& path, Host host) override;

private:
  const Run& run_;
  OnceMap<PageAnchors> pages_;
};

} // namespace doclint
