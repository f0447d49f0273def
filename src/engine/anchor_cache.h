#pragma once

#include "doclint/resolve/anchors.h"
#include "doclint/text/once_map.h"

namespace doclint {

/// Reads a page for its anchors when a link first needs them. Any thread may use it.
class AnchorCache : public AnchorSource {
public:
  const PageAnchors* anchors_of(const std::string& path, Host host) override;

private:
  OnceMap<PageAnchors> pages_;
};

} // namespace doclint
