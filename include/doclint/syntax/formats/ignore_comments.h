#pragma once

#include "doclint/core/finding.h"

namespace doclint {

/// Ways to add a comment that hides `rule` at `offset`, the neatest first. Which of them works
/// depends on the markup around it, so the caller tries them.
std::vector<Edit> ignore_comments(std::string_view path, std::string_view text, std::size_t offset,
                                  std::string_view rule);

} // namespace doclint
