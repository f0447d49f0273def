#pragma once

#include "doclint/core/context.h"

// What a project's files tell, where its conf.py is silent.
namespace doclint::sphinx {

/// Whether the front page is Markdown, or its toctree lists a page that is.
bool builds_markdown(const Context& run, const Entry& root);
/// Whether the `docutils.conf` in `directory` turns on `character_level_inline_markup`.
bool allows_touching_markup(const Context& run, const std::string& directory);
/// The first label in an RST template under one of `templates`, which start at `directory`.
std::optional<Doubt> label_in_templates(const Context& run, const std::string& directory,
                                        const std::vector<std::string>& templates);

} // namespace doclint::sphinx
