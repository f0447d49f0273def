#include "setting_paths.h"

#include "doclint/base/nearest.h"
#include "doclint/base/paths.h"
#include "doclint/fs/git_ignores.h"
#include "doclint/links/absent_files.h"
#include "doclint/links/links.h"
#include "doclint/syntax/doxygen/doxygen.h"
#include "shared_files.h"

#include <algorithm>
#include <utility>

namespace doclint::doxygen {
namespace {

constexpr std::string_view search_keys = "EXAMPLE_PATH IMAGE_PATH DOTFILE_DIRS MSCFILE_DIRS "
                                         "DIAFILE_DIRS";
constexpr std::string_view list_keys = "INPUT HTML_EXTRA_FILES HTML_EXTRA_STYLESHEET";
constexpr std::string_view single_keys = "USE_MDFILE_AS_MAINPAGE PROJECT_LOGO PROJECT_ICON "
                                         "HTML_HEADER HTML_FOOTER HTML_STYLESHEET LAYOUT_FILE";

bool has_template(const FileTree& tree, const std::string& path) {
  return tree.is_file(path + ".in") || tree.is_file(path + ".cmake") ||
         tree.is_file(path + ".cmake.in");
}

/// What the checkout says for certain of a path that it lacks.
std::optional<Doubt> known_absence(const Context& run, const Setup& setup, const std::string& path,
                                   const Place& place) {
  const std::string checkout = run.tree().git_root(setup.top());
  const std::string& boundary = checkout.empty() ? run.settings().checkout : checkout;
  if (!is_within(path, boundary) && !is_within(path, setup.top())) {
    return Doubt{Reason::unread_text, place}; // another repository, checked out beside this one
  }
  if (std::optional<Doubt> listed = doubt_of_absence(run, path)) {
    return listed;
  }
  if (run.settings().generated) {
    return std::nullopt;
  }
  if (has_template(run.tree(), path)) {
    return Doubt{Reason::build_output, place};
  }
  // A pattern such as `build/` covers a path only as a directory.
  for (const std::string& each : {path, extension_of(path).empty() ? path + "/x" : path}) {
    if (const auto line = run.tree().ignores().line_covering(each, *run.tree().find(setup.top()))) {
      return Doubt{Reason::build_output, {line->path, line->offset}};
    }
  }
  return std::nullopt;
}

/// The line of a build file that names the first missing part of the path, and so may make it.
std::optional<Doubt> making_step(const Context& run, const Setup& setup, std::string_view path) {
  if (run.settings().generated) {
    return std::nullopt;
  }
  while (!run.tree().exists(parent_of(path))) {
    path = parent_of(path);
  }
  // A script may also stand where the missing part would, as `docs/build.sh` does for `docs/img`.
  for (const std::string& directory :
       {setup.directory(), setup.top(), std::string(parent_of(path))}) {
    const StringMap<Place>& words = run.shared<SharedFiles>().build_words(directory);
    const auto word = words.find(file_name_of(path));
    // CMake's settings stand in a build file themselves.
    if (word != words.end() && word->second.path != setup.config().path) {
      return Doubt{Reason::build_output, word->second};
    }
  }
  return std::nullopt;
}

Resolution resolve_setting_path(const Context& run, const Setup& setup, std::string_view key,
                                const std::string& written, const Place& place) {
  const std::optional<std::string> path = setup.path_of(written);
  if (!path) {
    return unjudged({Reason::computed_setting, place});
  }
  if (run.tree().exists(*path)) {
    return holds({*path});
  }
  if (const std::optional<Doubt> doubt = known_absence(run, setup, *path, place)) {
    return unjudged(*doubt);
  }
  const bool is_relative = !contains("/@$", written.front());
  if (is_relative && setup.doubt_about_directory()) {
    return unjudged(*setup.doubt_about_directory());
  }
  const std::string shown = is_relative ? written : relative_path(*path, setup.working_directory());
  Problem missing = links_of(run).missing_file(shown, *path, setup.working_directory());
  missing.message = std::string(key) + " names " + shown + ", which does not exist";
  missing.is_mild = is_one_of(key, search_keys); // a reader meets only the links into it
  const bool is_slip = is_typo_of(file_name_of(shown), file_name_of(missing.suggestion)) ||
                       equals_ignoring_case(shown, missing.suggestion);
  if (!is_relative && !missing.suggestion.empty()) {
    missing.help = "there is " + std::exchange(missing.suggestion, {});
  }
  return dead_unless(is_slip ? std::nullopt : making_step(run, setup, *path), std::move(missing));
}

/// Doxygen finds the main page among its inputs by name, and does without the default layout file.
bool is_found_otherwise(const Setup& setup, std::string_view key, const std::string& written) {
  if (key != "USE_MDFILE_AS_MAINPAGE") {
    return key == "LAYOUT_FILE" && written == "DoxygenLayout.xml";
  }
  const std::string path = setup.path_of(written).value_or("");
  if (path.empty() || setup.tree().exists(path)) {
    return false;
  }
  // If `INPUT` has the same missing path, that is the one to mend.
  return std::ranges::count(setup.input().paths, path) > 0 ||
         std::ranges::any_of(setup.input_files(), [&](const std::string& input) {
           return input.ends_with(join_path("/", written));
         });
}

/// The variables whose paths lie under the project's top, as the CMake files from there down to
/// the Doxyfile show. Those of a nested project may lead to its neighbours.
StringSet source_variables(const Context& run, const Setup& setup) {
  if (setup.top() != run.settings().checkout && setup.top() != run.tree().git_root(setup.top())) {
    return {};
  }
  std::vector<std::string> texts;
  for (const Entry* at = run.tree().find(setup.directory());
       at != nullptr && is_within(at->path(), setup.top()); at = at->parent()) {
    for (const Entry& file : at->children()) {
      if (file.name() == "CMakeLists.txt" || file.name().ends_with(".cmake")) {
        texts.push_back(run.files().try_read_text(file.path()).value_or(""));
      }
    }
  }
  return texts.empty() ? StringSet() : cmake_source_variables(texts);
}

/// Whether each `@NAME@` and `${NAME}` of a value is one of `variables`.
bool uses_only(std::string_view value, const StringSet& variables) {
  for (std::size_t at = value.find_first_of("@$"); at != npos; at = value.find_first_of("@$")) {
    value.remove_prefix(at + (value.substr(at).starts_with("${") ? 2 : 1));
    const std::size_t end = value.find_first_of("@}");
    if (end == npos || !variables.contains(value.substr(0, end))) {
      return false;
    }
    value.remove_prefix(end + 1);
  }
  return true;
}

} // namespace

std::vector<SettingPath> judge_setting_paths(const Context& run, const Setup& setup) {
  std::vector<SettingPath> paths;
  for (const std::string_view keys : {list_keys, search_keys, single_keys}) {
    for (const std::string_view key : split(keys, ' ')) {
      const auto values = setup.config().list(key);
      const bool is_single = keys == single_keys;
      for (std::size_t index = 0; index < values.size(); ++index) {
        const Place& place = setup.config().place_of(key, index);
        std::string written = values[index];
        while (is_single && ++index < values.size()) {
          written += " " + values[index];
        }
        const bool is_for_html = key.starts_with("HTML_") || key.starts_with("PROJECT_");
        if ((!is_for_html || !setup.config().is_off("GENERATE_HTML")) &&
            !is_found_otherwise(setup, key, written)) {
          paths.push_back({written, place, resolve_setting_path(run, setup, key, written, place)});
        }
      }
    }
  }
  return paths;
}

std::optional<Doubt> doubt_about_paths(const Context& run, const Setup& setup,
                                       std::string_view key) {
  if (setup.config().doubt) {
    return setup.config().doubt;
  }
  std::optional<StringSet> variables;
  const auto values = setup.config().list(key);
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Place& place = setup.config().place_of(key, index);
    const std::optional<std::string> path = setup.path_of(values[index]);
    if (!path) {
      // All the sources are read for such an input, so only what lies elsewhere is unseen.
      if (!variables) {
        variables = key == "INPUT" ? source_variables(run, setup) : StringSet();
      }
      if (!uses_only(values[index], *variables)) {
        return Doubt{Reason::computed_setting, place};
      }
      continue;
    }
    const Entry* entry = run.tree().find(*path);
    if (entry != nullptr && entry->is_directory() && entry->children().empty()) {
      // Git keeps no empty directory, so something else made this one to fill it.
      return doubt_of_absence(run, *path).value_or(Doubt{Reason::build_output, place});
    }
    // The template of an input is read in its place.
    if (entry == nullptr && (key != "INPUT" || !run.tree().is_file(*path + ".in"))) {
      const Resolution resolution = resolve_setting_path(run, setup, key, values[index], place);
      if (const Doubt* doubt = resolution.doubt()) {
        return *doubt;
      }
    }
  }
  return std::nullopt;
}

} // namespace doclint::doxygen
