#pragma once

#include <string>
#include <string_view>

namespace doclint {

/// Decodes HTML's named and numeric character references, as in an attribute value.
std::string decode_entities(std::string_view text);

} // namespace doclint
