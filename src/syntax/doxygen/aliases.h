#pragma once

#include "doclint/base/mapped_text.h"
#include "doclint/base/strings.h"

#include <optional>

namespace doclint::doxygen {

/// `text` with each alias replaced by its body. Arguments keep their own positions.
/// Gives nothing where aliases multiply the text past any real use.
std::optional<MappedText> expand_aliases(const MappedText& text,
                                         const StringMap<std::string>& aliases);

} // namespace doclint::doxygen
