#pragma once

#include <string_view>

namespace doclint {

/// Whether a file that starts so is a report, in any format, by this or an earlier release.
/// 512 bytes are enough, unless the report starts with a path that is nearly as long.
bool is_own_report(std::string_view first_bytes);

} // namespace doclint
