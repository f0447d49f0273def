#pragma once

#include "doclint/core/resolution.h"
#include "doclint/fs/file_tree.h"

namespace doclint::markdown {

/// An address, or a pattern with `*` or `:name`, that the site's host forwards.
struct HostRedirect {
  std::string from;
  Place place;
};

/// The rules of the `_redirects` in `directory` and in the static directories, and of the nearest
/// `netlify.toml` and `vercel.json`.
std::vector<HostRedirect> host_redirects(const FileTree& tree, const std::string& directory,
                                         std::vector<std::string> static_directories);

} // namespace doclint::markdown
