#pragma once

#include "doclint/syntax/python/value.h"

namespace doclint {

/// Follows the assignments of literals in Python source, without running it.
PythonSettings read_python_settings(std::string_view source);

} // namespace doclint
