#pragma once

#include "lookup.h"

// What is said of a path that makes no link.
namespace doclint::rust {

std::string joined(const Path& path);

/// The link as written, with `old_part` of its path replaced.
std::string rewrite(const PathLink& link, std::string_view old_part, std::string_view new_part);

/// The word that rustdoc takes before `@` for such an item, and in the name of its page.
std::string_view prefix_of(const Node& node);

Problem wrong_kind(const PathLink& link);
/// `prefixes` has the `kind@` of each meaning, without the `@`.
Problem ambiguous(const PathLink& link, std::span<const std::string_view> prefixes);
Problem already_anchored(const PathLink& link);
Problem private_item(const PathLink& link);
Problem switched_off(const PathLink& link, const std::optional<Gate>& gate);

} // namespace doclint::rust
