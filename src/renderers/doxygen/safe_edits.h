#pragma once

#include "comments.h"

namespace doclint::doxygen {

/// Drops the links that are snippet markers, and takes the edit from each link where the
/// file, or the way in which it is built, makes one unsafe.
void keep_safe_edits(const std::string& path, std::string_view text, Membership membership,
                     std::span<Comment> comments);

} // namespace doclint::doxygen
