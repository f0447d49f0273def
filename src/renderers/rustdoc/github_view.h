#pragma once

#include "verdicts.h"

#include "doclint/links/github.h"

namespace doclint::rust {

/// The links to files and anchors in Markdown that a crate includes, as GitHub's readers meet
/// them. Links that only work in rustdoc's pages are left out.
std::vector<Verdict> verdicts_on_github(const Context& run, const SourceFile& file,
                                        std::string root);

} // namespace doclint::rust
