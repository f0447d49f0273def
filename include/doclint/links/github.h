#pragma once

#include "doclint/links/links.h"

namespace doclint {

/// Resolves a link of a Markdown file as it works for someone who reads that file on GitHub.
Resolution resolve_on_github(const Context& run, const Link& link, const LinkContext& context);

/// The README that GitHub renders below a directory's files; else null.
const Entry* readme_of(const Entry& directory);

} // namespace doclint
