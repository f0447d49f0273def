#pragma once

#include "doclint/core/context.h"

namespace doclint {

/// Why a missing file may be there when the documentation is built: it lies in a submodule that is
/// not checked out, or `generated` lists it. The engine asks this for each `Problem::path`.
std::optional<Doubt> doubt_of_absence(const Context& run, const std::string& path);

} // namespace doclint
