#pragma once

#include "doclint/core/sink.h"

#include <string>
#include <string_view>

namespace doclint {

/// Reports the links, resources, anchors and comments of HTML that is embedded in another
/// language. Links carry `dialect`, and their tag as `role`. An `href` or `src` whose quote is
/// never closed is a `corrupt_url`.
void parse_html(const MappedText& html, Dialect dialect, Sink& sink);

} // namespace doclint
