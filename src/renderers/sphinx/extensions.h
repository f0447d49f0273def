#pragma once

#include <string_view>

namespace doclint::sphinx {

/// Whether the extension is known to define no labels that doclint cannot find.
bool adds_no_labels(std::string_view extension);
/// Whether it renders the docstrings of Python code.
bool renders_docstrings(std::string_view extension);

} // namespace doclint::sphinx
