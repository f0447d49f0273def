#pragma once

#include "../page.h"

// Sphinx's Python domain and autodoc, modelled on the text of the project's code.
namespace doclint::sphinx {

/// A role of the Python domain, `:any:`, or the target of an autodoc or autosummary directive.
/// Nothing for any other. The page has a project.
std::optional<Resolution> resolve_python_name(const Page& page, const rst::DocumentLink& link);

/// Whether autodoc shows a docstring of this Python file.
bool shows_docstrings_of(const ProjectIndex& index, const std::string& path);
/// Those docstrings as one source, which the project owns. `code` is the file's text.
const Source& read_docstrings(const ProjectIndex& index, const std::string& path, std::string code);

} // namespace doclint::sphinx
