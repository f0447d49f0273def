#pragma once

#include "doclint/base/name_index.h"
#include "doclint/base/strings.h"

#include <string>

namespace doclint {

/// Who serves a link's target to the reader.
enum class Host : std::uint8_t {
  web_server, ///< a directory needs an index file, and only HTML has anchors
  github,     ///< directories are pages, Markdown and RST are rendered, code has `#L1`
};

/// The anchors of one page.
struct PageAnchors {
  StringSet ids;
  /// False when the page could not be read, or something unseen may add ids to it.
  bool complete = true;
  /// The URL to which a redirect page passes the fragment on.
  std::string forwards_to{};
  /// That page's scripts, which may treat a fragment in a way of their own.
  std::string script{};
  LazyNameIndex near_ids{};
};

/// Gives resolvers the anchors of any file, so that they need no parser.
class AnchorSource {
public:
  AnchorSource() = default;
  AnchorSource(const AnchorSource&) = delete;
  AnchorSource& operator=(const AnchorSource&) = delete;
  virtual ~AnchorSource() = default;

  /// Null for a kind of file whose fragments are not ids on this host, such as a PDF.
  virtual const PageAnchors* anchors_of(const std::string& path, Host host) = 0;
};

} // namespace doclint
