#pragma once

#include "../page.h"
#include "catalog.h"

namespace doclint::sphinx {

/// `role` has no domain. `scopes` is not empty.
Resolution resolve_python_role(const Page& page, const rst::DocumentLink& link,
                               std::string_view role, std::span<const PythonScope> scopes);

} // namespace doclint::sphinx
