#include "doclint/symbols/cpp/projects.h"

#include "doclint/base/paths.h"
#include "doclint/core/limits.h"
#include "doclint/fs/file_system.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// `Doxyfile`, `Doxyfile.in`, `doxygen.cfg`, `api.doxy` and so on; the settings in it decide.
bool may_be_doxyfile(const Entry& file) {
  const std::string name = ascii_lower(file.name());
  return file.is_file() && contains(name, "doxy") && (!format_of(name) || name.ends_with(".dox")) &&
         !is_one_of(extension_of(name),
                    ".xsd .css .js .png .svg .py .sh .bat .yml .yaml .bak .orig "
                    ".tag .log .am .mk .m4 .sty .patch");
}

bool is_documentation_directory(std::string_view name) {
  const std::string lower = ascii_lower(name);
  const std::string first_word = lower.substr(0, lower.find_first_of("-_."));
  return is_one_of(first_word, "doc docs docsrc docgen documents documentation") ||
         contains(lower, "doxy") || lower.ends_with("doc") || lower.ends_with("docs") ||
         is_one_of(lower, "dox cmake tools scripts utils util config etc support .github");
}

/// The directory whose documentation a Doxyfile in `directory` builds.
std::string_view top_for(const FileTree& tree, std::string_view directory) {
  std::string_view top = directory;
  std::string_view at = directory;
  for (int level = 0; level < 2 && !tree.exists(join_path(at, ".git")); ++level) {
    const bool is_inside = is_documentation_directory(file_name_of(at));
    if (!is_inside &&
        (tree.exists(join_path(at, "include")) || tree.exists(join_path(at, "src")))) {
      break; // a project of its own, wherever it is kept
    }
    at = parent_of(at);
    top = is_inside ? at : top;
  }
  return top;
}

/// Copies of other projects, and tests, which a project seldom documents.
bool is_seldom_documented(std::string_view relative) {
  return std::ranges::any_of(split(parent_of(relative), '/'), [](std::string_view name) {
    return is_one_of(replace_all(replace_all(ascii_lower(name), "-", ""), "_", ""),
                     "3rdparty thirdparty vendor vendored external externals extern ext deps "
                     "contrib nodemodules test tests testing testdata fixtures");
  });
}

/// `@INCLUDE` starts from Doxygen's working directory, which is not known before `INPUT` is.
class DoxyfileReader {
public:
  DoxyfileReader(const FileTree& tree, std::string_view directory, std::string_view top)
      : tree_(tree), directories_{std::string(directory), std::string(top)} {}

  void read(const std::string& path, Config& config) {
    const std::optional<std::string> text = tree_.files().try_read_text(path);
    if (!text || seen_.size() >= max_include_depth || !seen_.insert(path).second) {
      config.complete = false;
      return;
    }
    parse_doxyfile(*text, config, [&](const std::string& name, Config& including) {
      read(find(name, including), including);
    });
  }

private:
  std::string find(const std::string& name, const Config& config) const {
    std::vector<std::string> searched{"."};
    std::ranges::copy(config.list("@INCLUDE_PATH"), std::back_inserter(searched));
    for (const std::string& directory : directories_) {
      for (const std::string& part : searched) {
        if (std::string path = join_path(join_path(directory, part), name); tree_.is_file(path)) {
          return path;
        }
      }
    }
    return {};
  }

  const FileTree& tree_;
  std::vector<std::string> directories_;
  StringSet seen_;
};

std::optional<Project> read_project(const FileTree& tree, const std::string& doxyfile) {
  const std::string_view directory = parent_of(doxyfile);
  const std::string_view top = top_for(tree, directory);
  Config config;
  DoxyfileReader(tree, directory, top).read(doxyfile, config);
  const bool is_plain = equals_ignoring_case(file_name_of(doxyfile), "Doxyfile");
  if (!config.settings.contains("INPUT") && !(is_plain && tree.is_file(doxyfile))) {
    return std::nullopt;
  }
  Syntax syntax = syntax_of(config);
  return Project{{tree, std::move(config), std::string(directory), std::string(top)},
                 std::move(syntax)};
}

} // namespace

void Projects::add_doxyfiles(const Entry& directory, std::vector<const Project*>& projects) const {
  std::vector<const Entry*> files;
  for (const Entry& file : directory.children()) {
    if (may_be_doxyfile(file)) {
      files.push_back(&file);
    }
  }
  // Longer names are variants, such as `Doxyfile.internal`.
  std::ranges::stable_sort(files, {}, [](const Entry* file) { return file->name().size(); });
  for (const Entry* file : files) {
    const std::string path = file->path();
    if (const auto& project =
            by_doxyfile_.get(path, [&] { return read_project(run_.tree(), path); })) {
      projects.push_back(&*project);
    }
  }
}

const std::vector<const Project*>& Projects::around(std::string_view directory) const {
  return by_directory_.get(directory, [&] {
    std::vector<const Project*> projects;
    const Entry* entry = run_.tree().find(directory);
    if (entry == nullptr || directory == "/") {
      return projects;
    }
    add_doxyfiles(*entry, projects);
    for (const Entry& child : entry->children()) {
      if (child.is_directory() && is_documentation_directory(child.name())) {
        add_doxyfiles(child, projects);
        for (const Entry& grandchild : child.children()) {
          if (grandchild.is_directory() && !is_one_of(grandchild.name(), "html xml latex")) {
            add_doxyfiles(grandchild, projects);
          }
        }
      }
    }
    if (entry->child(".git") == nullptr) {
      std::ranges::copy(around(parent_of(directory)), std::back_inserter(projects));
    }
    return projects;
  });
}

Membership Projects::of(const std::string& path, const std::string& fallback_top) const {
  const std::vector<const Project*>& projects = around(parent_of(path));
  const auto possibly = [&](const Project* project) {
    const bool is_apart = is_seldom_documented(relative_path(path, project->setup.top()));
    return Membership{project, is_apart ? Rendering::none : Rendering::possible};
  };
  for (const Project* project : projects) {
    if (project->setup.takes(path)) {
      return {project, Rendering::certain};
    }
  }
  for (const Project* project : projects) {
    if (!project->setup.input().is_complete && is_within(path, project->setup.top())) {
      return possibly(project);
    }
  }
  if (!projects.empty()) {
    return {projects.front(), Rendering::none};
  }
  const std::string checkout = run_.tree().git_root(parent_of(path));
  const std::string& top = checkout.empty() ? fallback_top : checkout;
  return possibly(&without_doxyfile_.get(top, [&] { return Project{{run_.tree(), top}, {}}; }));
}

} // namespace doclint::doxygen
