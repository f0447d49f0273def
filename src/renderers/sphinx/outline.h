#pragma once

#include "doclint/core/outline.h"
#include "project_index.h"

namespace doclint::sphinx {

/// Nothing if its settings or its root document are not at hand.
std::optional<Outline> outline_of(const ProjectIndex& index);

} // namespace doclint::sphinx
