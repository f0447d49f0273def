#pragma once

#include "doc_links.h"

#include "doclint/core/context.h"

namespace doclint::rust {

bool is_readme(const LoadedFile& file);

/// The links to files and anchors in Markdown that a crate includes, as GitHub's readers meet
/// them. Links that only work in rustdoc's pages are left out.
std::vector<DocLink> links_on_github(const Context& run, const LoadedFile& file, std::string root);

/// For a link of included Markdown that leads to a file of the repository, which docs.rs does not
/// serve: a warning with the full URL. Empty if there is no such file.
std::optional<Resolution> judge_as_repository_file(const Context& run, const CrateSpec& spec,
                                                   const DocLink& found);

} // namespace doclint::rust
