#include "purpose.h"

#include "doclint/text/paths.h"
#include "doclint/text/strings.h"
#include "doclint/text/url.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

constexpr std::string_view test_directories = "__tests__ spec test tests testsuite";
constexpr std::string_view data_directories =
    "__fixtures__ __snapshots__ test-data test-fixtures test_data test_fixtures testdata";
constexpr std::string_view data_directories_of_tests =
    "cases data expected fixture fixtures input inputs resources snapshots";
constexpr std::string_view pattern_directories =
    "_includes _layouts _partials _snippets archetypes includes issue_template partials "
    "pull_request_template snippets template templates";

bool is_pattern_name(std::string_view stem) {
  return is_one_of(stem, "issue_template pull_request_template template") ||
         is_one_of(extension_of(stem), ".in .template .tmpl .tpl") || stem.ends_with("-template") ||
         stem.ends_with("_template");
}

} // namespace

Purpose purpose_of(std::string_view path) {
  const std::string lower = ascii_lower(path);
  std::vector<std::string_view> directories = split(lower, '/');
  const std::string_view stem = without_extension(directories.back());
  directories.pop_back();
  const auto among = [](std::string_view names) {
    return [names](std::string_view directory) { return is_one_of(directory, names); };
  };

  const auto tests = std::ranges::find_if(directories, among(test_directories));
  // A README explains the tests, `docs/tests/` is about them, and `spec/` may be a specification.
  const bool is_about_tests = tests == directories.end() || *tests == "spec" ||
                              is_one_of(stem, "contributing readme") ||
                              std::any_of(directories.begin(), tests, among("content doc docs"));
  if (!is_about_tests || std::ranges::any_of(directories, among(data_directories)) ||
      std::any_of(tests, directories.end(), among(data_directories_of_tests))) {
    return Purpose::test_data;
  }
  return has_template_syntax(path) || is_pattern_name(stem) ||
                 std::ranges::any_of(directories, among(pattern_directories))
             ? Purpose::pattern
             : Purpose::document;
}

} // namespace doclint::markdown
