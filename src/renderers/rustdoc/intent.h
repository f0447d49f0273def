#pragma once

#include "index/link_syntax.h"

namespace doclint::rust {

/// What the author meant by brackets that rustdoc reads as a link. A fix may escape prose,
/// so whatever could be a mistyped link must not count as prose.
enum class Intent : std::uint8_t {
  link,
  prose, ///< `a[i]`, `[in]`, `[1,16]`
  word,  ///< `[device]`: prose, unless the crate has a name like it
};

/// `source` is the text that the link's spans index.
Intent intent_of(const Link& link, const PathLink& parsed, std::string_view source);

} // namespace doclint::rust
