#pragma once

#include "doclint/core/format.h"

#include <string_view>

namespace doclint {

/// Whether a file that starts so is a report, in any format, by this or an earlier release.
/// 512 bytes are enough, unless the report starts with a path that is nearly as long.
bool is_own_report(std::string_view first_bytes);

/// Whether one of the reports is of this input format.
constexpr bool may_be_report(Format format) {
  return format == Format::html || format == Format::markdown;
}

} // namespace doclint
