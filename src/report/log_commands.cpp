#include "doclint/report/log_commands.h"

#include "doclint/base/strings.h"

namespace doclint {

std::string without_log_commands(std::string_view text, std::string_view spelling) {
  std::string inert;
  std::size_t copied = 0;
  for (std::size_t at = text.find("##"); at != npos; at = text.find("##", at + 1)) {
    const std::string_view rest = text.substr(at + 2);
    if (rest.starts_with('[') || starts_ignoring_case(rest, "vso[") ||
        starts_ignoring_case(rest, "teamcity[")) {
      inert.append(text.substr(copied, at + 1 - copied)).append(spelling);
      copied = at + 2;
    }
  }
  inert.append(text.substr(copied));
  return inert;
}

} // namespace doclint
