#pragma once

#include "doclint/base/span.h"
#include "doclint/syntax/formats/formats.h"

#include <string>
#include <vector>

namespace doclint::suppress {

/// A `doclint: …` comment.
struct Suppression {
  Span span;                             ///< from `doclint:` through its last rule
  Span covered{};                        ///< a finding that starts here is hidden
  std::vector<std::string_view> rules{}; ///< empty for all
  std::string mistake{};                 ///< why it can hide nothing, if that is so

  bool names(std::string_view rule) const;
};

/// The suppressions among the `comments` of a file. Views refer to `text`.
std::vector<Suppression> read_suppressions(std::string_view text, const std::vector<Span>& comments,
                                           Format format);

/// Reads `rest`, the part of `text` that follows the verb. What is no rule is the author's reason.
void read_rules(std::string_view text, std::string_view rest, Suppression& suppression);

/// Takes `separators` and then one word, which may hold hyphens, off the front of `rest`.
std::string_view take_word(std::string_view& rest, std::string_view separators);

/// The message for a mistyped word. `near` is what may have been meant, or empty.
std::string unknown_word(std::string_view word, std::string_view noun, const std::string& near);

} // namespace doclint::suppress
