#pragma once

#include "doc_links.h"

#include "doclint/core/context.h"

namespace doclint::rust {

/// The links to files and anchors in Markdown that a crate includes, as GitHub's readers meet
/// them. Links that only work in rustdoc's pages are left out.
std::vector<DocLink> links_on_github(const Context& run, const LoadedFile& file, std::string root);

} // namespace doclint::rust
