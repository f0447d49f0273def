#pragma once

#include "values.h"

namespace doclint::python {

/// Adds the calls and definitions of one statement.
void read_calls(Tokens statement, Evaluator& evaluator, PythonSettings& settings);

} // namespace doclint::python
