#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace doclint {

struct GitSetting {
  std::string section; ///< what stands between the brackets, such as `submodule "lib"`
  std::string key;     ///< in lower case
  std::string value;
  std::size_t offset;
};

/// Reads the syntax of git's configuration, which `.gitmodules` has too.
std::vector<GitSetting> parse_git_config(std::string_view whole);

} // namespace doclint
