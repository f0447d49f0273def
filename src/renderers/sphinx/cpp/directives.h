#pragma once

#include "code.h"

namespace doclint::sphinx {

/// What Breathe's `directive`, such as "doxygenclass", finds under a name in one project, whatever
/// the parameters. Empty for a directive that names no code.
cpp::Symbols breathe_symbols(const Code& code, std::string_view directive, const CName& name);

} // namespace doclint::sphinx
