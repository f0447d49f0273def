#include "doclint/symbols/cpp/projects.h"

#include "doclint/base/paths.h"
#include "doclint/core/limits.h"
#include "doclint/fs/file_system.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// `Doxyfile`, `Doxyfile.in`, `doxygen.cfg`, `api.doxy` and so on. `read_project` looks inside.
bool may_be_doxyfile(const Entry& file) {
  const std::string name = ascii_lower(file.name());
  return file.is_file() && contains(name, "doxy") && (!format_of(name) || name.ends_with(".dox")) &&
         !is_one_of(extension_of(name),
                    ".xsd .css .js .png .svg .py .sh .bat .yml .yaml .bak .orig "
                    ".tag .log .am .mk .m4 .sty .patch");
}

bool is_tool_directory(std::string_view name) {
  const std::string lower = ascii_lower(name);
  return contains(lower, "doxy") ||
         is_one_of(lower, "dox cmake tools scripts utils util config etc support .github");
}

/// Whether a Doxyfile in a directory of this name documents the directory above it.
bool serves_its_parent(std::string_view name) {
  return is_docs_directory(name) || is_tool_directory(name);
}

/// The directory whose documentation a Doxyfile in `directory` builds.
std::string_view top_for(const FileTree& tree, std::string_view directory) {
  std::string_view top = directory;
  std::string_view at = directory;
  for (int level = 0; level < 2 && !tree.exists(join_path(at, ".git")); ++level) {
    const bool is_inside = serves_its_parent(file_name_of(at));
    if (!is_inside &&
        (tree.exists(join_path(at, "include")) || tree.exists(join_path(at, "src")))) {
      break; // it has sources of its own, so it is the top of a nested project
    }
    at = parent_of(at);
    top = is_inside ? at : top;
  }
  return top;
}

/// Copies of other projects, and tests, which a project seldom documents.
bool is_seldom_documented(std::string_view relative) {
  return std::ranges::any_of(split(parent_of(relative), '/'), [](std::string_view name) {
    return is_vendor_directory(name) ||
           is_one_of(ascii_lower(name),
                     "test tests __tests__ testing testdata test_data test-data fixtures");
  });
}

/// Follows `@INCLUDE`. Its path starts from Doxygen's working directory, which is not known before
/// `INPUT` is, so both the Doxyfile's directory and `top` are tried.
class DoxyfileReader {
public:
  DoxyfileReader(const FileTree& tree, std::string_view directory, std::string_view top)
      : tree_(tree), directories_{std::string(directory), std::string(top)} {}

  /// False if the file cannot be read, or was read before.
  bool read(const std::string& path, Config& config) {
    const std::optional<std::string> text = tree_.files().try_read_text(path);
    if (!text || seen_.size() >= max_include_depth || !seen_.insert(path).second) {
      return false;
    }
    parse_doxyfile(path, *text, config, [&](const std::string& name, Config& including) {
      return read(find(name, including), including);
    });
    return true;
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
  Config config{.path = doxyfile};
  if (!DoxyfileReader(tree, directory, top).read(doxyfile, config)) {
    config.add_doubt({Reason::unread_text, {doxyfile}});
  }
  const bool is_plain = equals_ignoring_case(file_name_of(doxyfile), "Doxyfile");
  if (!config.settings.contains("INPUT") && !(is_plain && tree.is_file(doxyfile))) {
    return std::nullopt;
  }
  Syntax syntax = syntax_of(config);
  return Project{{tree, std::move(config), std::string(directory), std::string(top)},
                 std::move(syntax)};
}

/// Calls `visit` with `path` and with each directory above it.
template <class Visit> void for_each_prefix(std::string_view path, const Visit& visit) {
  for (; !path.empty() && path != "/"; path = parent_of(path)) {
    visit(path);
  }
  visit("/");
}

} // namespace

/// The projects whose Doxyfiles belong to one directory. They are indexed by path, so that a file
/// is not tried against each of them. Of several that fit, the first wins.
struct Projects::Nearby {
  Nearby(std::vector<const Project*> found, const Nearby* above)
      : projects(std::move(found)), outer(above) {
    for (std::size_t index = 0; index < projects.size(); ++index) {
      const Setup& setup = projects[index]->setup;
      for (const std::string& input : setup.input().paths) {
        by_input[input].push_back(index);
      }
      if (setup.input().unknown_path) {
        unknown_input_by_top.emplace(setup.top(), index);
      }
      by_xml_directory.emplace(setup.output_directory("XML"), projects[index]);
    }
  }

  /// The project whose `INPUT` covers the file; else null.
  const Project* taking(const std::string& path) const {
    std::size_t first = npos;
    for_each_prefix(path, [&](std::string_view prefix) {
      if (const auto listed = by_input.find(prefix); listed != by_input.end()) {
        const auto taker = std::ranges::find_if(listed->second, [&](std::size_t index) {
          return index >= first || projects[index]->setup.takes(path);
        });
        first = taker == listed->second.end() ? first : std::min(first, *taker);
      }
    });
    return first == npos ? nullptr : projects[first];
  }

  /// The project around the file whose `INPUT` is not known in full; else null.
  const Project* possibly_taking(const std::string& path) const {
    std::size_t first = npos;
    for_each_prefix(path, [&](std::string_view prefix) {
      if (const auto top = unknown_input_by_top.find(prefix); top != unknown_input_by_top.end()) {
        first = std::min(first, top->second);
      }
    });
    return first == npos ? nullptr : projects[first];
  }

  std::vector<const Project*> projects;
  const Nearby* outer;
  StringMap<std::vector<std::size_t>> by_input;
  StringMap<std::size_t> unknown_input_by_top;
  StringMap<const Project*> by_xml_directory;
};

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

/// A directory's own Doxyfiles, then those up to two levels down in its docs and tool directories.
std::vector<const Project*> Projects::projects_in(const Entry& directory) const {
  std::vector<const Project*> projects;
  add_doxyfiles(directory, projects);
  for (const Entry& child : directory.children()) {
    if (child.is_directory() && serves_its_parent(child.name())) {
      add_doxyfiles(child, projects);
      for (const Entry& grandchild : child.children()) {
        if (grandchild.is_directory() && !is_one_of(grandchild.name(), "html xml latex")) {
          add_doxyfiles(grandchild, projects);
        }
      }
    }
  }
  return projects;
}

const Projects::Nearby* Projects::nearby(const Entry* directory) const {
  const auto own = [&](const Entry& at) -> std::shared_ptr<const Nearby> {
    // The directories in `/`, such as `/etc`, are the system's.
    auto projects = at.parent() == nullptr ? std::vector<const Project*>() : projects_in(at);
    if (projects.empty()) {
      return nullptr;
    }
    return std::make_shared<const Nearby>(std::move(projects), nearby(at.parent_in_checkout()));
  };
  return directory == nullptr ? nullptr : nearby_.find(*directory, own).get();
}

const Project* Projects::writer_of_xml(const std::string& directory) const {
  for (const Nearby* at = nearby(run_.tree().find(parent_of(directory))); at != nullptr;
       at = at->outer) {
    if (const auto writer = at->by_xml_directory.find(directory);
        writer != at->by_xml_directory.end()) {
      return writer->second;
    }
  }
  return nullptr;
}

Membership Projects::of(const std::string& path, const std::string& fallback_top) const {
  const Nearby* nearest = nearby(run_.tree().find(parent_of(path)));
  const auto possibly = [&](const Project* project) {
    const bool is_apart = is_seldom_documented(relative_path(path, project->setup.top()));
    return Membership{project, is_apart ? Rendering::none : Rendering::possible};
  };
  for (const Nearby* at = nearest; at != nullptr; at = at->outer) {
    if (const Project* project = at->taking(path)) {
      return {project, Rendering::certain};
    }
  }
  for (const Nearby* at = nearest; at != nullptr; at = at->outer) {
    if (const Project* project = at->possibly_taking(path)) {
      return possibly(project);
    }
  }
  if (nearest != nullptr) {
    return {nearest->projects.front(), Rendering::none};
  }
  const std::string checkout = run_.tree().git_root(parent_of(path));
  const std::string& top = checkout.empty() ? fallback_top : checkout;
  return possibly(&without_doxyfile_.get(top, [&] { return Project{{run_.tree(), top}, {}}; }));
}

} // namespace doclint::doxygen
