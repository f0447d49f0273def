#pragma once

#include "doclint/links/links.h"
#include "site.h"

namespace doclint::markdown {

/// Follows an address back to the file that it is likely built from, where no `SiteModel` tells.
/// Any thread may use it.
class Routes {
public:
  explicit Routes(const FileTree& tree) : tree_(tree) {}

  /// Where the decoded `path` of a link leads on the site, when it names no file as it stands.
  Destination follow(std::string_view path, const std::string& page, const Site& site) const;

private:
  const FileTree& tree_;
};

} // namespace doclint::markdown
