#pragma once

#include "doclint/symbols/cpp/index.h"

namespace doclint::doxygen {

/// Whether Doxygen may match these parameters to one of the symbols. It compares types as they are
/// spelt, with no conversions and no defaults, but sees through typedefs and macros.
bool may_take(const cpp::Index& index, std::span<const cpp::Symbol* const> symbols,
              const CParameters& written);

/// "it takes (int) or (const char*)", for the first few functions.
std::string describe_overloads(std::span<const cpp::Symbol* const> functions);

} // namespace doclint::doxygen
