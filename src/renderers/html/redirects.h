#pragma once

#include "doclint/links/links.h"

namespace doclint::html {

/// `LinkResolver::resolve`, on a host that honours a `_redirects` file at the top of the site, as
/// Netlify, Cloudflare Pages and GitLab Pages do.
Resolution resolve_on_host(const Context& run, std::string_view url, const LinkContext& context);

} // namespace doclint::html
