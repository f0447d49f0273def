#include "routes.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/markdown/front_matter.h"
#include "sites.h"

#include <algorithm>
#include <array>

namespace doclint {
namespace {

using site::route_of;

bool is_markdown(std::string_view path) { return format_of(path) == Format::markdown; }

/// The file that a generator makes the page or copies the asset at `path` from.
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
                                         const MarkdownSite& site) {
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
      generator == Generator::mkdocs ? !is_markdown(path) : !site.has_plain_routes;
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

/// Files that have no source: the generator's own, and redirects.
bool is_made_by_generator(const std::string& target, std::string_view content,
                          const MarkdownSite& site) {
  const std::string route = route_of(target);
  const std::string_view own_files =
      site.flavor.generator == Generator::mdbook
          ? ". 404 print toc"
          : "404 feed.xml feed_rss_created.xml llms-full.txt llms.txt objects.inv sitemap.xml";
  return site.redirects.contains(route) || is_one_of(relative_path(route, content), own_files);
}

/// `targets` are the places where `path` was looked for in vain.
bool is_certainly_dead(std::string_view path, const std::vector<std::string>& targets,
                       std::string_view content, const MarkdownSite& site) {
  const auto is_made = [&](const std::string& target) {
    return is_made_by_generator(target, content, site);
  };
  if (std::ranges::any_of(targets, is_made)) {
    return false;
  }
  if (path.starts_with('/')) {
    return site.has_rooted_links;
  }
  if (!site.has_plain_routes) {
    return is_markdown(path);
  }
  // A book is often published beside others, and its links to them end in `.md` too.
  return is_within(targets.back(), content) ||
         (site.flavor.generator == Generator::mkdocs && is_markdown(path));
}

/// Jekyll serves `_docs/a.md` under `/docs/a`, unless the page says otherwise.
std::string jekyll_route(const Entry& page, const std::string& directory) {
  const std::string text = page.files().try_read_text(page.path()).value_or("");
  const std::string_view permalink = top_level_value(front_matter(text), "permalink");
  const std::string path = relative_path(page.path(), directory);
  return route_of(!permalink.empty()
                      ? permalink
                      : std::string_view(path).substr(path.starts_with('_') ? 1 : 0));
}

} // namespace

std::string site::route_of(std::string_view path) {
  if (is_markdown(path) || format_of(path) == Format::html) {
    path = without_extension(path);
  }
  return join_path("/", file_name_of(path) == "index" ? parent_of(path) : path);
}

bool MarkdownSite::redirects_from(std::string_view page, std::string_view anchor) const {
  return !redirects.empty() && redirects.contains(route_of(page).append("#").append(anchor));
}

const StringMap<const Entry*>& MarkdownSites::permalinks_of(const MarkdownSite& site) {
  return permalinks_.get(site.directory, [&] {
    StringMap<const Entry*> pages;
    walk(tree_, *tree_.find(site.directory), IgnoredFiles::skip, [&](const Entry& file) {
      if (file.is_file() && is_markdown(file.name())) {
        pages.emplace(jekyll_route(file, site.directory), &file);
      }
    });
    return pages;
  });
}

Destination MarkdownSites::follow(std::string_view path, const std::string& page,
                                  const MarkdownSite& site) {
  if (site.flavor.generator == Generator::jekyll && path.starts_with('/')) {
    const StringMap<const Entry*>& pages = permalinks_of(site);
    if (const auto known = pages.find(route_of(path)); known != pages.end()) {
      return {.file = known->second};
    }
  }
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
  const auto is_built_later = [&](const std::string& target) {
    return is_build_product(target) || is_build_product(route_of(target) + ".md");
  };
  if (!is_certainly_dead(path, targets, site.content_holding(page), site) ||
      std::ranges::any_of(targets, is_built_later)) {
    return {};
  }
  return {.missing_path = targets.front()};
}

} // namespace doclint
