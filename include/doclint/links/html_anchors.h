#pragma once

#include "doclint/core/anchors.h"
#include "doclint/syntax/html/page.h"

namespace doclint {

/// `text` is what the page's spans index.
PageAnchors html_anchors(std::string path, const HtmlPage& page, std::string_view text);

/// The URL to which a redirect page's script passes the fragment on; else empty.
std::string forwarding_url(const HtmlPage& page, std::string_view text);

} // namespace doclint
