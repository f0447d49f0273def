#include "generators.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <algorithm>

namespace doclint {
namespace {

/// A site may be configured in one of these, beside the directory of its pages.
constexpr std::string_view site_directories = ". mkdocs site website";
constexpr std::string_view keys_of_site_pages =
    "aliases layout linkTitle nav_order permalink redirect_from sidebar_label sidebar_position "
    "slug sort_rank weight";

/// Front matter can show that a page is built into a site which is configured elsewhere.
bool is_meant_for_site(std::string_view settings) {
  return !settings.empty() &&
         std::ranges::any_of(split(keys_of_site_pages, ' '), [&](std::string_view key) {
           return !top_level_value(settings, key).empty();
         });
}

} // namespace

std::string_view MarkdownSite::content_holding(std::string_view path) const {
  const auto content = std::ranges::find_if(
      contents, [&](const std::string& candidate) { return is_within(path, candidate); });
  return content != contents.end() ? std::string_view(*content) : std::string_view();
}

const std::vector<MarkdownSite>& MarkdownSites::sites_in(std::string_view directory) {
  return sites_.get(directory, [&] {
    std::vector<MarkdownSite> sites;
    for (const std::string_view name : split(site_directories, ' ')) {
      const Entry* entry = tree_.find(join_path(directory, name));
      if (entry != nullptr && entry->is_directory()) {
        std::ranges::move(site::configured_sites(*entry), std::back_inserter(sites));
      }
    }
    return sites;
  });
}

const MarkdownSite* MarkdownSites::site_of(const std::string& page, std::string_view text) {
  const MarkdownSite* configured = configured_site_of(page);
  const std::string_view settings = front_matter(text);
  // Pandoc and rustdoc take a first line such as `% Traits` for the page's title.
  if (configured == nullptr && (is_meant_for_site(settings) || text.starts_with("% "))) {
    return &implied_site_of(page);
  }
  // GitHub Pages serves a file with no front matter under its own name.
  if (configured != nullptr && configured->flavor.generator == Generator::jekyll &&
      settings.empty() && !configured->has_permalinks) {
    return &github_pages_.get(configured->directory, [&] {
      MarkdownSite plain = *configured;
      plain.has_plain_routes = true;
      return plain;
    });
  }
  return configured;
}

const MarkdownSite& MarkdownSites::implied_site_of(const std::string& page) {
  const std::string directory(parent_of(page));
  return implied_sites_.get(directory,
                            [&] { return site::loosely_known_site(directory, {directory}); });
}

const MarkdownSite* MarkdownSites::configured_site_of(const std::string& page) {
  const std::string top = tree_.git_root(parent_of(page));
  for (std::string_view directory = parent_of(page);; directory = parent_of(directory)) {
    for (const MarkdownSite& site : sites_in(directory)) {
      if (!site.content_holding(page).empty()) {
        return &site;
      }
    }
    if (directory == top || directory.size() <= 1) {
      return nullptr;
    }
  }
}

bool MarkdownSites::is_build_product(const std::string& path) {
  const std::string top = tree_.git_root(parent_of(path));
  for (std::string_view directory = parent_of(path); directory.size() > 1;
       directory = parent_of(directory)) {
    const IgnoreRules& rules = ignore_rules_.get(directory, [&] {
      return IgnoreRules(
          tree_.files().try_read_text(join_path(directory, ".gitignore")).value_or(""));
    });
    if (rules.covers(relative_path(path, directory))) {
      return true;
    }
    if (directory == top) {
      break;
    }
  }
  return false;
}

} // namespace doclint
