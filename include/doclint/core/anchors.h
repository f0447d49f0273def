#pragma once

#include "doclint/base/name_index.h"
#include "doclint/base/strings.h"

#include "doclint/core/resolution.h"

#include <string>

namespace doclint {

/// Who serves a link's target to the reader.
enum class Host : std::uint8_t {
  web_server, ///< a directory needs an index file, and only HTML has anchors
  github,     ///< directories are pages, Markdown and RST are rendered, code has `#L1`
};

/// The anchors of one page.
struct PageAnchors {
  std::string file{}; ///< that a link to one of them has as its target
  StringSet ids{};
  /// Set when the page could not be read, or something unseen may add ids to it.
  std::optional<Doubt> doubt{};
  /// The URL to which a redirect page passes the fragment on.
  std::string forwards_to{};
  /// That page's scripts, which may treat a fragment in a way of their own.
  std::string script{};
  LazyNameIndex near_ids{};
};

} // namespace doclint
