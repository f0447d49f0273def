#pragma once

#include "run.h"

#include <vector>

namespace doclint {

/// Removes the inputs and the expected output of a project's tests, which may be broken on
/// purpose, and remarks on how many there were. A file that is named, or whose directory is, stays.
void pass_over_test_data(const Run& run, std::vector<Input>& inputs);

} // namespace doclint
