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

bool is_docs_directory(std::string_view name) {
  const std::string lower = ascii_lower(name);
  return is_one_of(std::string_view(lower).substr(0, lower.find_first_of("-_.")),
                   "doc docs docsrc docgen documents documentation") ||
         lower.ends_with("doc") || lower.ends_with("docs") || is_one_of(lower, "manual sphinx");
}

bool is_vendor_directory(std::string_view name) {
  return is_one_of(
      replace_all(replace_all(ascii_lower(name), "-", ""), "_", ""),
      "3rdparty thirdparty vendor vendored external externals extern ext deps contrib nodemodules");
}

} // namespace doclint
