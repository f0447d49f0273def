#pragma once

#include "run.h"

namespace doclint {

/// Has the run note where links lead, if it looks for orphans. Call it before any file is checked.
void watch_for_orphans(const Run& run);
/// Reports the pages and pictures that nothing leads to, and says whether there are any.
bool report_orphans(const Run& run, std::span<const Input> inputs);
/// Whether the run has looked at the whole project around this file.
bool is_judged_as_orphan(const Run& run, std::string_view path);

} // namespace doclint
