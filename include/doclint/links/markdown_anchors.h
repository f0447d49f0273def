#pragma once

#include "doclint/core/anchors.h"

#include <string_view>

namespace doclint {

/// The anchors of a Markdown file as GitHub renders it: its headings and its HTML's ids.
PageAnchors markdown_anchors(std::string_view text);

} // namespace doclint
