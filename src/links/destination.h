#pragma once

#include "doclint/links/links.h"
#include "own_urls/url_target.h"

namespace doclint {

/// A URL turned into a path, before the disk is asked.
struct LocalPath {
  std::string path;
  Host host;
  bool names_directory; ///< it ends in a slash
  /// What a did-you-mean starts with, and the directory that this stands for.
  std::string prefix;
  std::string start;
  /// Set under a prefix of the `UrlMap`.
  const UrlTarget* mapped = nullptr;
};

/// `url` as a browser reads it on its page.
std::string url_on_page(std::string_view url, const LinkContext& context);

/// A doubt for a URL of another site, or one that cannot be judged.
std::variant<LocalPath, Doubt> local_path_of(std::string_view url, const LinkContext& context,
                                             const Context& run);

/// The file that the host serves for it, or null.
const Entry* served_file(const LocalPath& local, const FileTree& tree, const Settings& settings);

} // namespace doclint
