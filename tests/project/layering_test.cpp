#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"
#include "support/project.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>
#include <set>

namespace doclint::testing {
namespace {

struct CodeFile {
  std::string path;
  std::string folder; ///< such as "fs" or "renderers/sphinx"
  bool is_public;
  std::string text;
  std::set<std::string> includes{}; ///< absolute paths
};

std::string layer_of(std::string_view folder) {
  return std::string(folder.substr(0, folder.find('/')));
}

/// Each syntax, index and renderer counts as a folder of its own.
std::string folder_of(std::string_view relative) {
  const std::vector<std::string_view> parts = split(relative, '/');
  const bool is_divided = is_one_of(parts[0], "renderers symbols syntax") && parts.size() > 2;
  return is_divided ? std::string(parts[0]).append("/").append(parts[1]) : std::string(parts[0]);
}

std::map<std::string, CodeFile> code_files() {
  std::map<std::string, CodeFile> files;
  for (const std::string_view top : {"src", "include/doclint", "tests"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(repository_path(top))) {
      const std::string path = entry.path();
      if (!is_one_of(extension_of(path), ".cpp .h .in .inc")) {
        continue;
      }
      const std::string relative = relative_path(path, repository_path(top));
      CodeFile file{path, top == "tests" ? "tests" : folder_of(relative), top == "include/doclint",
                    disk().read_text(path)};
      for (const std::string_view line : split(file.text, '\n')) {
        if (line.starts_with("#include \"")) {
          const std::string_view name = split(line, '"')[1];
          file.includes.insert(join_path(
              name.starts_with("doclint/") ? repository_path("include") : parent_of(path), name));
        }
      }
      files.emplace(path, std::move(file));
    }
  }
  return files;
}

/// The rows `| `folder` | job | folders that it may use |` of docs/architecture.md.
std::map<std::string, std::string> layering_table() {
  const std::string page = disk().read_text(repository_path("docs/architecture.md"));
  std::map<std::string, std::string> may_use;
  for (const std::string_view line : split(page, '\n')) {
    const std::vector<std::string_view> cells = split(line, '|');
    if (cells.size() == 5 && line.starts_with("| `")) {
      may_use[layer_of(replace_all(trim(cells[1]), "`", ""))] =
          replace_all(trim(cells[3]), ",", "");
    }
  }
  return may_use;
}

/// For each folder of the product, the other folders that it includes from.
std::map<std::string, std::set<std::string>> uses_by_folder() {
  const std::map<std::string, CodeFile> files = code_files();
  std::map<std::string, std::set<std::string>> uses;
  for (const auto& [path, file] : files) {
    for (const std::string& included : file.includes) {
      if (file.folder != "tests" && files.at(included).folder != file.folder) {
        EXPECT_TRUE(files.at(included).is_public) << path << " includes " << included;
        uses[file.folder].insert(files.at(included).folder);
      }
    }
  }
  return uses;
}

// The table names a layer in its own row only if its parts may use each other. Renderers may not.
TEST(Layering, FoldersIncludeOnlyWhatTheTableAllows) {
  const std::map<std::string, std::string> may_use = layering_table();
  const auto uses = uses_by_folder();
  EXPECT_GT(uses.size(), 20U);
  for (const auto& [folder, used_folders] : uses) {
    ASSERT_TRUE(may_use.contains(layer_of(folder))) << folder << " is not in the table";
    for (const std::string& used : used_folders) {
      EXPECT_TRUE(is_one_of(layer_of(used), may_use.at(layer_of(folder))))
          << folder << " uses " << used;
    }
  }
}

TEST(Layering, NoFoldersUseEachOtherInACircle) {
  auto uses = uses_by_folder();
  const auto is_leaf = [&](const auto& entry) {
    return std::ranges::none_of(entry.second,
                                [&](const auto& used) { return uses.contains(used); });
  };
  while (std::erase_if(uses, is_leaf) > 0) {
  }
  EXPECT_TRUE(uses.empty()) << ::testing::PrintToString(uses);
}

TEST(Layering, AHeaderIsPublicOnlyIfAnotherFolderUsesIt) {
  const std::map<std::string, CodeFile> files = code_files();
  for (const auto& entry : files) {
    const CodeFile& header = entry.second;
    const auto needs_it = [&](const auto& other) {
      return other.second.includes.contains(header.path) &&
             (other.second.folder != header.folder || other.second.is_public);
    };
    EXPECT_TRUE(!header.is_public || std::ranges::any_of(files, needs_it)) << header.path;
  }
}

TEST(Layering, TheEngineNamesNoFormat) {
  const std::regex named(R"(\b(Format|Dialect)::\w+)");
  for (const auto& [path, file] : code_files()) {
    EXPECT_FALSE(file.folder == "engine" && std::regex_search(file.text, named)) << path;
  }
}

TEST(Layering, ACheckReadsOnlyThroughItsFileSystem) {
  for (const auto& [path, file] : code_files()) {
    if (!is_one_of(file.folder, "cli fs net tests")) {
      for (const char* way_round : {"disk()", "<filesystem>", "<fstream>", "<unistd.h>", "<sys/"}) {
        EXPECT_FALSE(contains(file.text, way_round)) << path << " uses " << way_round;
      }
    }
  }
}

} // namespace
} // namespace doclint::testing
