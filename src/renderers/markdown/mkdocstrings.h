#pragma once

#include "sites.h"

#include "doclint/core/context.h"
#include "doclint/syntax/markdown/page.h"

// mkdocstrings reads Python without running it, as doclint does.
namespace doclint::markdown {

/// Adds a link for each `::: package.name` of a page. Does nothing on a site without the plugin.
void check_documented_objects(const Context& run, const Site& site, const MarkdownOutline& outline,
                              CheckedFile& file);
/// `[text][package.name]`; nothing unless the package is the project's own.
std::optional<Resolution> resolve_python_label(const Context& run, const Site& site,
                                               const Link& label);

/// The nearest site above a Python file that shows one of its docstrings; else null.
const Site* site_showing_docstrings(const Context& run, const Sites& sites,
                                    const std::string& path);
/// Reports the links in those docstrings.
void check_docstrings(const Context& run, const Site& site, const std::string& path,
                      std::string_view text);

} // namespace doclint::markdown
