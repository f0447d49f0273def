#pragma once

#include "docs_build.h"
#include "toml_settings.h"

#include "doclint/core/settings.h"

namespace doclint::rust {

/// The build that docs.rs would run for a package, unless the `features` setting says otherwise.
DocsBuild read_docs_build(Setting manifest, const Settings& settings);

} // namespace doclint::rust
