#pragma once

#include "doclint/core/context.h"

namespace doclint {

/// Where a link stands.
struct LinkContext {
  Host host = Host::web_server;
  /// The page itself: what `#x` means, and where relative paths start.
  std::string document;
  /// What `/` means; see `Context::root_for`. Empty leaves such links unjudged.
  std::string root;
  /// The page's `<base href>`, if it has one.
  std::string base{};
  /// The page's own anchors, where the caller has them already.
  const PageAnchors* own_anchors = nullptr;
};

/// The file that a URL leads to. One of the first three members is set, unless it `is_routed`.
struct Destination {
  const Entry* file = nullptr;
  std::string missing_path{};
  std::optional<Doubt> doubt{};
  Host host = Host::web_server;
  /// It leads into a site or a repository in a way that only `resolve` follows.
  bool is_routed = false;

  bool is_missing() const { return !missing_path.empty(); }
};

/// Resolves URLs against the files. Any thread may use it.
class LinkResolver {
public:
  explicit LinkResolver(const Context& run);
  ~LinkResolver();

  /// Judges the file and the fragment, with a did-you-mean. URLs of other sites are unjudged,
  /// unless the `UrlMap` makes them local, so any URL may be passed.
  Resolution resolve(std::string_view url, const LinkContext& context) const;
  /// The first half of `resolve`: cheap, and blind to the fragment.
  Destination destination(std::string_view url, const LinkContext& context) const;

  /// For callers with path rules of their own: the problem of `written`, a plain path that leads
  /// from `directory` to the missing `path`. Suggests a near name or a file that moved.
  Problem missing_file(std::string_view written, const std::string& path,
                       std::string_view directory) const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

inline const LinkResolver& links_of(const Context& run) { return run.shared<LinkResolver>(); }

/// Looks up the fragment of `url` among `anchors`, as a browser does, with a did-you-mean.
/// `page_name` is how the message names the page.
Resolution resolve_fragment(std::string_view url, const PageAnchors& anchors,
                            std::string_view page_name, Host host = Host::web_server);

/// The `--map-url` with the longest prefix that `address` starts with, at a `/`; else null.
const UrlMapping* mapping_for(std::string_view address, const Settings& settings);

/// Whether a relative link such as `www.example.org/x` was probably meant to have a scheme.
bool looks_like_host(std::string_view path);

/// The two ids of rustdoc's `#12-34`, which its script turns into a range of lines.
std::optional<std::pair<std::string_view, std::string_view>> line_range(std::string_view anchor);

} // namespace doclint
