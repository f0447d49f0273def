#include "doclint/fs/projects.h"

#include <algorithm>
#include <array>

namespace doclint {

bool is_source_tree(const Entry& directory) {
  constexpr std::array marks{".git",           ".github", "CMakeLists.txt", "Cargo.toml",
                             "Gemfile",        "go.mod",  "package.json",   "pom.xml",
                             "pyproject.toml", "setup.py"};
  return std::ranges::any_of(marks,
                             [&](const char* mark) { return directory.child(mark) != nullptr; });
}

} // namespace doclint
