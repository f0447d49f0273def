#include "test_data.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/projects.h"

#include <algorithm>
#include <utility>

namespace doclint {
namespace {

constexpr std::string_view test_directories = "__tests__ test tests testsuite";
constexpr std::string_view data_directories =
    "__fixtures__ __snapshots__ test-data test-fixtures test_data test_fixtures testdata";
constexpr std::string_view data_directories_of_tests =
    "cases data expected fixture fixtures input inputs resources roots snapshots";
constexpr std::string_view manual_directories = "content doc docs documentation";

bool is_called(const Entry& directory, std::string_view names) {
  return is_one_of(ascii_lower(directory.name()), names);
}

/// A manual may have a chapter about tests.
bool is_chapter(const Entry& directory, const Entry& start, Format format) {
  for (const Entry* above = directory.parent();; above = above->parent()) {
    if (is_called(*above, manual_directories) || above->child("SUMMARY.md") != nullptr ||
        above->child("index.rst") != nullptr ||
        above->child(is_built(format) ? "index.html" : "index.md") != nullptr) {
      return true;
    }
    if (above == &start) {
      return false;
    }
  }
}

bool is_test_data(const Input& input, const Entry& start) {
  const Entry* tests = nullptr;
  bool is_data = false;
  bool is_data_of_tests = false;
  for (const Entry* folder = input.entry->parent(); folder != &start; folder = folder->parent()) {
    if (is_called(*folder, data_directories)) {
      return true;
    }
    // Without data in it, `spec` may as well hold a specification.
    if (is_called(*folder, test_directories) || (is_data && is_called(*folder, "spec"))) {
      tests = folder;
      is_data_of_tests = is_data;
    }
    is_data = is_data || is_called(*folder, data_directories_of_tests);
  }
  const bool is_about_tests =
      is_code(input.format) ||
      is_one_of(ascii_lower(without_extension(input.entry->name())), "contributing readme");
  return tests != nullptr && (is_data_of_tests || !is_about_tests) &&
         !is_chapter(*tests, start, input.format);
}

} // namespace

void pass_over_test_data(const Run& run, std::vector<Input>& inputs) {
  const Entry* last_start = nullptr;
  bool holds_sources = false;
  std::size_t count = 0;
  std::erase_if(inputs, [&](const Input& input) {
    const Entry* start = input.named_directory;
    if (std::exchange(last_start, start) != start) {
      holds_sources = start != nullptr && is_source_tree(*start);
    }
    // A build's output may have a folder for a module called `test`.
    const bool is_data = start != nullptr && (holds_sources || !is_built(input.format)) &&
                         is_test_data(input, *start);
    if (is_data) {
      run.describe("skipped " + run.shown(input.path()) + ": it is test data");
      ++count;
    }
    return is_data;
  });
  if (count > 0) {
    run.remark("Passed over " + counted(count, "file") +
               " of test data; name such a directory to check it.");
  }
}

} // namespace doclint
