#pragma once

#include <string>
#include <string_view>

namespace doclint {

/// CI runners obey `##[command]`, `##vso[command]` and `##teamcity[command]` anywhere in a line of
/// the log. This writes the second `#` of each as `spelling`, such as an escape of the format.
/// The default is one column wide, so carets stay under their text.
std::string without_log_commands(std::string_view text, std::string_view spelling = "\uFFFD");

inline std::string json_without_log_commands(std::string_view json) {
  return without_log_commands(json, "\\u0023");
}

} // namespace doclint
