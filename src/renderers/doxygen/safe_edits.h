#pragma once

#include "comments.h"

namespace doclint::doxygen {

/// Drops the links that are snippet markers, and makes a link uneditable where a fix could
/// change what the reader sees, as under an `INPUT_FILTER`.
void keep_safe_edits(const std::string& path, std::string_view text, const Membership& membership,
                     std::span<Comment> comments);

} // namespace doclint::doxygen
