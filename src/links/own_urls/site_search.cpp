// Finds a checkout's sites. What is found must not depend on which source files are inputs.

#include "doclint/base/paths.h"
#include "doclint/fs/git_ignores.h"
#include "doclint/fs/projects.h"
#include "prefixes.h"

#include <algorithm>

namespace doclint {
namespace {

/// As in `python/docs/sphinx/source`.
constexpr int deepest_site = 4;

/// The sites in these are samples, or other projects'.
bool holds_other_sites(const Entry& directory) {
  const std::string name = ascii_lower(directory.name());
  return name.starts_with('.') || is_vendor_directory(name) || directory.is_symlink() ||
         directory.child(".git") != nullptr || contains(name, "example") ||
         contains(name, "template") || contains(name, "{{") ||
         is_one_of(name.substr(0, name.find_first_of("-_")),
                   "demo demos fixtures samples starter starters test testdata tests themes");
}

bool is_for_manuals(std::string_view name) {
  return is_docs_directory(name) || is_one_of(name, "book guide mkdocs site web website www");
}

void add_sites_below(const Context& run, const Entry& top, const Entry& directory, int depth,
                     bool is_in_manual, std::vector<PublishedSite>& sites) {
  std::vector<PublishedSite> own = run.sites_in(directory);
  const bool has_site = !own.empty();
  std::ranges::move(own, std::back_inserter(sites));
  if (depth == deepest_site || (has_site && depth > 0)) {
    return;
  }
  for (const Entry& child : directory.children()) {
    const bool is_manual = is_in_manual || is_for_manuals(child.name());
    if (child.is_directory() && (depth == 0 || is_manual) && !holds_other_sites(child) &&
        !run.tree().ignores().ignores(child, top)) {
      add_sites_below(run, top, child, depth + 1, is_manual, sites);
    }
  }
}

} // namespace

std::vector<PublishedSite> find_sites(const Context& run, const Entry& top) {
  std::vector<PublishedSite> sites;
  add_sites_below(run, top, top, 0, false, sites);
  return sites;
}

std::vector<const Entry*> find_built_sites(const Context& run, const std::string& top) {
  const Settings& settings = run.settings();
  std::vector<std::string> paths = settings.paths;
  paths.push_back(paths.empty() ? settings.working_directory : settings.root);
  std::vector<const Entry*> sites;
  for (const std::string& path : paths) {
    const Entry* named = is_within(path, top) ? run.tree().find(path) : nullptr;
    if (named == nullptr || (named->is_file() && format_of(path) != Format::html)) {
      continue;
    }
    // A run may name a part of the site, or the folder in which Sphinx keeps each kind of output.
    const Entry* site = named->is_directory() && named->child("index.html") == nullptr
                            ? named->find("html/index.html")
                            : nullptr;
    for (const Entry* above = named; above != nullptr && is_within(above->path(), top);
         above = above->parent()) {
      if (const Entry* index = above->is_directory() ? above->child("index.html") : nullptr) {
        site = index;
      } else if (site != nullptr) {
        break;
      }
    }
    if (site != nullptr && std::ranges::count(sites, site->parent()) == 0 &&
        run.sites_in(*site->parent()).empty()) {
      sites.push_back(site->parent());
    }
  }
  return sites;
}

} // namespace doclint
