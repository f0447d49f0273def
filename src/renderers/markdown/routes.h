#pragma once

#include "doclint/links/links.h"
#include "site.h"

namespace doclint::markdown {

/// Follows a site's addresses back to the files that they are built from. Any thread may use it.
class Routes {
public:
  explicit Routes(const FileTree& tree) : tree_(tree) {}

  /// Where the decoded `path` of a link leads on the site, when it names no file as it stands.
  Destination follow(std::string_view path, const std::string& page, const Site& site) const;

  /// Set if git ignores `path`, as it does a file that the site's build writes.
  std::optional<Doubt> built_later(const std::string& path, const Site& site) const;

private:
  const StringMap<const Entry*>& permalinks_of(const Site& site) const;

  const FileTree& tree_;
  mutable OnceMap<StringMap<const Entry*>> permalinks_;
};

} // namespace doclint::markdown
