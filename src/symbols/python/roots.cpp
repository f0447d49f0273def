// Where a project keeps its packages.

#include "doclint/base/paths.h"
#include "doclint/fs/projects.h"
#include "doclint/fs/toml.h"
#include "doclint/symbols/python/index.h"

#include <algorithm>

namespace doclint::python {
namespace {

/// The directories that the build backends are told to take packages from.
std::vector<std::string> declared_directories(const FileSystem& files, const Entry& pyproject) {
  toml::table table;
  try {
    table = read_toml(files, pyproject.path());
  } catch (const std::runtime_error&) {
    return {};
  }
  std::vector<std::string> directories;
  const auto tool = table["tool"];
  for (const auto node :
       {tool["setuptools"]["package-dir"][""], tool["maturin"]["python-source"],
        tool["pdm"]["build"]["package-dir"], tool["uv"]["build-backend"]["module-root"]}) {
    directories.push_back(node.value_or(std::string(".")));
  }
  const auto add_each = [&](const toml::array* list, std::string_view suffix) {
    for (std::size_t at = 0; list != nullptr && at < list->size(); ++at) {
      const toml::node_view<const toml::node> item(list->get(at));
      directories.push_back((item.is_table() ? item["from"] : item).value_or(std::string(".")) +
                            std::string(item.is_string() ? suffix : ""));
    }
  };
  add_each(tool["setuptools"]["packages"]["find"]["where"].as_array(), "");
  add_each(tool["poetry"]["packages"].as_array(), "");
  add_each(tool["hatch"]["build"]["targets"]["wheel"]["packages"].as_array(), "/..");
  add_each(tool["scikit-build"]["wheel"]["packages"].as_array(), "/..");
  return directories;
}

class RootFinder {
public:
  RootFinder(const Context& run, const std::string& top) : run_(run), top_(top) {}

  void add(const std::string& path) {
    const Entry* directory = run_.tree().find(path);
    if (directory != nullptr && directory->is_directory() &&
        is_within(run_.tree().real_path(path), run_.tree().real_path(top_)) &&
        seen_.insert(directory).second) {
      roots_.push_back(directory);
    }
  }

  void add_layouts(const Entry& directory) {
    if (const Entry* pyproject = directory.child("pyproject.toml")) {
      for (const std::string& declared : declared_directories(run_.files(), *pyproject)) {
        add(join_path(directory.path(), declared));
      }
    }
    for (const char* usual : {"src", ".", "lib", "python"}) {
      add(join_path(directory.path(), usual));
    }
  }

  /// The distributions of a repository that holds several, as in `packages/name/pyproject.toml`.
  void add_members(const Entry& directory, int levels) {
    for (const Entry& child : directory.children()) {
      if (!child.is_directory() || child.is_symlink() || child.name().starts_with('.') ||
          is_vendor_directory(child.name()) || child.child("__init__.py") != nullptr ||
          is_one_of(child.name(), "example examples test tests testing")) {
        continue;
      }
      if (child.child("pyproject.toml") != nullptr || child.child("setup.py") != nullptr) {
        add_layouts(child);
      } else if (levels > 1) {
        add_members(child, levels - 1);
      }
    }
  }

  std::vector<const Entry*> take() { return std::move(roots_); }

private:
  const Context& run_;
  const std::string& top_;
  std::vector<const Entry*> roots_;
  std::set<const Entry*> seen_;
};

} // namespace

std::vector<const Entry*> find_roots(const Context& run, const std::string& directory,
                                     const std::string& top, std::span<const std::string> hints) {
  std::vector<const Entry*> above;
  for (const Entry* outer = run.tree().find(directory);
       outer != nullptr && is_within(outer->path(), top); outer = outer->parent()) {
    above.push_back(outer);
  }
  RootFinder finder(run, top);
  for (const Entry* outer : above) {
    for (const std::string& hint : hints) {
      finder.add(join_path(outer->path(), hint));
    }
  }
  for (const Entry* outer : above) {
    // The files of a package, or of the documentation, are no top-level modules.
    if (outer->child("__init__.py") == nullptr &&
        (outer != above.front() || outer == above.back() || is_source_tree(*outer))) {
      finder.add_layouts(*outer);
    }
  }
  if (!above.empty()) {
    finder.add_members(*above.back(), 2);
  }
  return finder.take();
}

} // namespace doclint::python
