#pragma once

#include "doclint/core/published_site.h"
#include "project_index.h"

namespace doclint::sphinx {

/// The site that a project with a `conf.py` publishes.
PublishedSite published_site(const ProjectIndex& index);

} // namespace doclint::sphinx
