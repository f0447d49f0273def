#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace doclint {

/// In both, `*` and `?` stop at a `/`.
enum class GlobSyntax : std::uint8_t {
  git,    ///< `**` crosses directories as a whole part of the path; `\` escapes
  python, ///< `**` crosses them anywhere; `\` and an unclosed `[` stand for themselves
};

/// An RE2 pattern for the whole of a path; nothing if the glob is not valid.
std::optional<std::string> regex_of_glob(std::string_view glob, GlobSyntax syntax);

} // namespace doclint
