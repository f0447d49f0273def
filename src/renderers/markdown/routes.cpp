#include "routes.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"
#include "site_model.h"

#include <algorithm>
#include <array>

namespace doclint::markdown {
namespace {

bool is_markdown(std::string_view path) { return format_of(path) == Format::markdown; }

/// The source of the page or asset that is served at `path`.
const Entry* source_of(const FileTree& tree, const std::string& path) {
  constexpr std::array endings{".md",        ".markdown",  ".mdx",      "/index.md",
                               "/README.md", "/readme.md", "/_index.md"};
  const std::string route = route_of(path);
  for (const char* ending : endings) {
    if (const Entry* page = tree.find(route + ending)) {
      return page;
    }
  }
  return tree.find(path);
}

/// The directories from which the generator or the browser may follow `path`, likeliest first.
std::vector<std::string> starting_points(std::string_view path, const std::string& page,
                                         const Site& site) {
  const std::string_view content = site.content_holding(page);
  const Generator generator = site.flavor.generator;
  if (path.starts_with('/')) {
    return {std::string(content), site.directory, join_path(site.directory, "public"),
            join_path(site.directory, "static")};
  }
  std::vector<std::string> points{std::string(parent_of(page))};
  // Where `guide.md` is served as `guide/`, links that are not rewritten start one level down.
  const bool is_index = is_one_of(file_name_of(page), "README.md _index.md index.md");
  const bool has_directory_urls =
      generator == Generator::mkdocs ? !is_markdown(path) : site.unknown_routes.has_value();
  if (has_directory_urls && !is_index) {
    points.emplace_back(without_extension(page));
  }
  if (generator == Generator::other && !path.starts_with('.')) {
    for (std::string_view above = parent_of(parent_of(page));
         above.size() > 1 && is_within(above, site.directory); above = parent_of(above)) {
      points.emplace_back(above);
    }
  }
  return points;
}

/// Why the link may work, though `path` names no source at any of `targets`.
std::optional<Doubt> route_doubt(std::string_view path, const std::vector<std::string>& targets,
                                 std::string_view content, const Site& site) {
  for (const std::string& target : targets) {
    const std::string route = route_of(target);
    if (const auto redirect = site.redirects.find(route); redirect != site.redirects.end()) {
      return Doubt{Reason::build_output, redirect->second};
    }
    if (is_one_of(relative_path(route, content), site.generated_routes)) {
      return Doubt{Reason::build_output, site.configuration};
    }
  }
  if (path.starts_with('/')) {
    return site.unknown_root;
  }
  if (site.unknown_routes) {
    return is_markdown(path) ? std::nullopt : site.unknown_routes;
  }
  // An mdBook is often published beside others, and its links to them end in `.md` too.
  if (is_within(targets.back(), content) ||
      (site.flavor.generator == Generator::mkdocs && is_markdown(path))) {
    return std::nullopt;
  }
  return Doubt{Reason::outside_site, the_link_itself};
}

} // namespace

Destination Routes::follow(std::string_view path, const std::string& page, const Site& site) const {
  const std::string_view relative = path.substr(path.starts_with('/') ? 1 : 0);
  std::vector<std::string> targets = starting_points(path, page, site);
  // MkDocs rewrites a link to a Markdown file only where that very file exists.
  const bool needs_file = site.flavor.generator == Generator::mkdocs && is_markdown(path);
  for (std::string& target : targets) {
    target = join_path(target, relative);
    if (const Entry* file = needs_file ? tree_.find(target) : source_of(tree_, target)) {
      return {.file = file};
    }
  }
  std::optional<Doubt> doubt = route_doubt(path, targets, site.content_holding(page), site);
  for (const std::string& target : targets) {
    doubt = doubt ? doubt : built_later(tree_, target);
    doubt = doubt ? doubt : built_later(tree_, route_of(target) + ".md");
  }
  if (doubt) {
    return {.doubt = doubt};
  }
  return {.missing_path = targets.front()};
}

} // namespace doclint::markdown
