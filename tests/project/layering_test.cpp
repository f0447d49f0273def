#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"
#include "support/project.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <map>

namespace doclint::testing {
namespace {

/// The rows `| `folder` | job | folders that it may use |` of docs/architecture.md.
std::map<std::string, std::string> layering_table() {
  const std::string page = read_text(repository_path("docs/architecture.md"));
  std::map<std::string, std::string> may_use;
  for (const std::string_view line : split(page, '\n')) {
    const std::vector<std::string_view> cells = split(line, '|');
    if (cells.size() == 5 && line.starts_with("| `")) {
      may_use[replace_all(trim(cells[1]), "`", "")] = replace_all(trim(cells[3]), ",", "");
    }
  }
  return may_use;
}

TEST(Layering, FoldersIncludeOnlyWhatTheTableAllows) {
  namespace fs = std::filesystem;
  const std::map<std::string, std::string> may_use = layering_table();
  constexpr std::string_view start = "#include \"doclint/";
  std::size_t includes = 0;
  for (const fs::path top : {repository_path("src"), repository_path("include/doclint")}) {
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(top)) {
      const std::string folder = *file.path().lexically_relative(top).begin();
      ASSERT_TRUE(may_use.contains(folder)) << folder << " is not in the table";
      const std::string text = file.is_directory() ? "" : read_text(file.path());
      for (const std::string_view line : split(text, '\n')) {
        EXPECT_FALSE(line.starts_with("#include \"../../")) << file.path();
        if (line.starts_with(start)) {
          const std::string_view used = split(line.substr(start.size()), '/').front();
          EXPECT_TRUE(used == folder || is_one_of(used, may_use.at(folder)))
              << file.path() << " uses " << used;
          ++includes;
        }
      }
    }
  }
  EXPECT_GT(includes, 100U);
}

} // namespace
} // namespace doclint::testing
