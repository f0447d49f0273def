#include "doclint/symbols/cpp/projects.h"

#include "doclint/base/paths.h"
#include "doclint/core/limits.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/projects.h"
#include "vendored.h"

#include <algorithm>
#include <ranges>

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

/// The next directory in which settings are sought; null at the top of the checkout. Outside git,
/// a directory on the command line is a checkout of its own.
const Entry* outer_directory(const Context& run, const Entry& directory) {
  const Entry* outer = directory.parent_in_checkout();
  if (outer == nullptr) {
    return nullptr;
  }
  const std::string path = outer->path();
  const auto covers = [&](const std::string& top) { return is_within(path, top); };
  const Settings& settings = run.settings();
  return covers(settings.checkout) || std::ranges::any_of(settings.named_paths, covers) ||
                 !run.tree().git_root(path).empty()
             ? outer
             : nullptr;
}

/// The projects that a CMake file configures through `doxygen_add_docs`.
std::vector<Project> read_cmake_projects(const Context& run, const Entry& file) {
  const FileTree& tree = run.tree();
  const std::string text = tree.files().try_read_text(file.path()).value_or("");
  if (!contains(text, "doxygen_add_docs") && !contains(text, "DOXYGEN_ADD_DOCS")) {
    return {};
  }
  std::vector<std::string> lists;
  for (const Entry* at = file.parent(); at != nullptr; at = outer_directory(run, *at)) {
    if (const Entry* list = at->child("CMakeLists.txt"); list != nullptr && list != &file) {
      lists.push_back(list->path());
    }
  }
  CMakeReader reader;
  for (const std::string& list : std::views::reverse(lists)) {
    reader.read(list, tree.files().try_read_text(list).value_or(""));
  }
  const std::string directory = file.parent()->path();
  std::vector<Project> projects;
  for (Config& config : reader.read(file.path(), text)) {
    if (file.name() != "CMakeLists.txt") {
      config.working_directory = {}; // that of the list which includes the file
    }
    Syntax syntax = syntax_of(config);
    projects.push_back({{tree, std::move(config), directory, std::string(top_for(tree, directory))},
                        std::move(syntax)});
  }
  return projects;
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
struct Projects::Nearby : std::enable_shared_from_this<Nearby> {
  Nearby(std::vector<const Project*> found, const Nearby* above)
      : projects(std::move(found)), outer(above) {
    for (std::size_t index = 0; index < projects.size(); ++index) {
      const Setup& setup = projects[index]->setup;
      const Project*& earlier = overlapped.emplace_back();
      for (const std::string& input : setup.input().paths) {
        std::vector<std::size_t>& listed = by_input[input];
        listed.push_back(index);
        if (earlier == nullptr && listed.front() != index && setup.tree().is_directory(input)) {
          earlier = projects[listed.front()];
        }
      }
      if (setup.input().unknown_path) {
        unknown_input_by_top.emplace(setup.top(), index);
      }
      by_xml_directory.emplace(setup.output_directory("XML"), projects[index]);
    }
  }

  /// The first few projects whose `INPUT` covers the file, in order.
  std::vector<std::size_t> taking(const std::string& path) const {
    constexpr std::size_t most_takers = 4;
    std::vector<std::size_t> takers;
    for_each_prefix(path, [&](std::string_view prefix) {
      if (const auto listed = by_input.find(prefix); listed != by_input.end()) {
        const std::size_t enough = takers.size() + most_takers;
        for (auto at = listed->second.begin(); at != listed->second.end() && takers.size() < enough;
             ++at) {
          if (projects[*at]->setup.takes(path)) {
            takers.push_back(*at);
          }
        }
      }
    });
    std::ranges::sort(takers);
    takers.erase(std::unique(takers.begin(), takers.end()), takers.end());
    takers.resize(std::min(takers.size(), most_takers));
    return takers;
  }

  Membership membership_of(std::span<const std::size_t> takers) const {
    Membership membership{projects[takers.front()], Rendering::certain};
    for (const std::size_t index : takers.subspan(1)) {
      membership.rivals.push_back(projects[index]);
    }
    membership.dissenter = overlapped[takers.front()];
    return membership;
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
  /// For each project, an earlier one with one of its input directories; else null.
  std::vector<const Project*> overlapped;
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

void Projects::add_cmake_calls(const Entry& directory,
                               std::vector<const Project*>& projects) const {
  for (const Entry& file : directory.children()) {
    const std::string& name = file.name();
    if (file.is_file() && (name == "CMakeLists.txt" ||
                           (name.ends_with(".cmake") && (contains(ascii_lower(name), "doc") ||
                                                         contains(ascii_lower(name), "doxy"))))) {
      for (const Project& project :
           by_cmake_file_.get(file.path(), [&] { return read_cmake_projects(run_, file); })) {
        projects.push_back(&project);
      }
    }
  }
}

/// A directory's own Doxyfiles, then those up to two levels down in its docs and tool directories.
/// Where there is none, the calls of `doxygen_add_docs` in the same places.
std::vector<const Project*> Projects::projects_in(const Entry& directory) const {
  std::vector<const Entry*> places{&directory};
  for (const Entry& child : directory.children()) {
    if (child.is_directory() && serves_its_parent(child.name())) {
      places.push_back(&child);
      for (const Entry& grandchild : child.children()) {
        if (grandchild.is_directory() && !is_one_of(grandchild.name(), "html xml latex")) {
          places.push_back(&grandchild);
        }
      }
    }
  }
  std::vector<const Project*> projects;
  for (const Entry* place : places) {
    add_doxyfiles(*place, projects);
  }
  if (projects.empty()) {
    for (const Entry* place : places) {
      add_cmake_calls(*place, projects);
    }
  }
  return projects;
}

std::span<const Project* const> Projects::nearest_to(const Entry& directory) const {
  const Nearby* nearest = nearby(&directory);
  return nearest == nullptr ? std::span<const Project* const>() : nearest->projects;
}

const Project& Projects::without_doxyfile(const std::string& path,
                                          const std::string& fallback_top) const {
  const std::string checkout = run_.tree().git_root(parent_of(path));
  const std::string& top = checkout.empty() ? fallback_top : checkout;
  return without_doxyfile_.get(top, [&] { return Project{{run_.tree(), top}, {}}; });
}

const Projects::Nearby* Projects::nearby(const Entry* directory) const {
  if (directory == nullptr) {
    return nullptr;
  }
  const auto find = [&]() -> std::shared_ptr<const Nearby> {
    // The directories in `/`, such as `/etc`, are the system's.
    auto projects =
        directory->parent() == nullptr ? std::vector<const Project*>() : projects_in(*directory);
    const Nearby* outer = nearby(outer_directory(run_, *directory));
    if (projects.empty()) {
      return outer == nullptr ? nullptr : outer->shared_from_this();
    }
    return std::make_shared<const Nearby>(std::move(projects), outer);
  };
  return nearby_.get(directory->path(), find).get();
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
  const NamedRenderer* named = run_.settings().renderer_of(path);
  const bool is_named = named != nullptr && named->name == "doxygen";
  const auto possibly = [&](const Project* project) {
    if (is_named) {
      return Membership{project, Rendering::certain};
    }
    const Setup& setup = project->setup;
    const bool is_apart = setup.leaves_out(path) || is_vendored(run_.tree(), path, setup.top());
    return Membership{project, is_apart ? Rendering::none : Rendering::possible};
  };
  for (const Nearby* at = nearest; at != nullptr; at = at->outer) {
    if (const std::vector<std::size_t> takers = at->taking(path); !takers.empty()) {
      return at->membership_of(takers);
    }
  }
  for (const Nearby* at = nearest; at != nullptr; at = at->outer) {
    if (const Project* project = at->possibly_taking(path)) {
      return possibly(project);
    }
  }
  if (nearest != nullptr && !is_named) {
    return {nearest->projects.front(), Rendering::none};
  }
  return possibly(&without_doxyfile(path, fallback_top));
}

} // namespace doclint::doxygen
