#include "sites.h"

#include "generators.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <fmt/core.h>

#include <algorithm>

namespace doclint::markdown {
namespace {

/// A site may be configured in one of these, beside the directory of its pages.
constexpr std::string_view site_directories = ". mkdocs site website";
constexpr std::string_view keys_of_site_pages =
    "aliases layout linkTitle nav_order permalink redirect_from sidebar_label sidebar_position "
    "slug sort_rank weight";

/// Front matter can show that a page is built into a site which is configured elsewhere.
bool is_meant_for_site(const YamlValue& front) {
  return std::ranges::any_of(front.items, [](const YamlValue& entry) {
    return !entry.is_null() && is_one_of(entry.key, keys_of_site_pages);
  });
}

} // namespace

const Site* Sites::site_of(const std::string& page, std::string_view text) const {
  const Site* site = find_site(page, text);
  if (site != nullptr) {
    for (const auto& [place, error] : site->errors) {
      run_.remark(fmt::format("Could not read the settings at {}:{}: {}. Links that depend on them "
                              "are not judged.",
                              run_.shown(place.path), place.line, error));
    }
  }
  return site;
}

const Site* Sites::find_site(const std::string& page, std::string_view text) const {
  const Site* configured = configured_site_of(page);
  if (configured == nullptr) {
    return implied_site_of(page, text);
  }
  // GitHub Pages serves a file with no front matter under its own name.
  if (configured->flavor.generator == Generator::jekyll && !configured->has_permalinks &&
      front_matter(text).empty()) {
    return &github_pages_.get(configured->directory, [&] {
      Site plain = *configured;
      plain.unknown_routes.reset();
      return plain;
    });
  }
  return configured;
}

const Site* Sites::configured_site_of(const std::string& page) const {
  for (const Entry* directory = run_.tree().find(parent_of(page)); directory != nullptr;
       directory = directory->parent_in_checkout()) {
    for (const Site& site : sites_in(*directory)) {
      if (!site.content_holding(page).empty()) {
        return &site;
      }
    }
  }
  return nullptr;
}

const Site* Sites::implied_site_of(const std::string& page, std::string_view text) const {
  const SettingsFile front = read_front_matter(page, text);
  // Pandoc and rustdoc take a first line such as `% Traits` for the page's title.
  if (front.error.empty() && !is_meant_for_site(front.root) && !text.starts_with("% ")) {
    return nullptr;
  }
  return &implied_sites_.get(page, [&] {
    Site site = site_at(page, ".");
    // Front matter adds no pages or anchors. All that it leaves open is whether this is a site.
    if (!front.error.empty()) {
      site.errors.emplace_back(front.place_of(front.root), front.error);
      site.unknown_routes = Doubt{Reason::unread_text, front.place_of(front.root)};
      site.unknown_root = site.unknown_routes;
    }
    return site;
  });
}

const std::vector<Site>& Sites::sites_in(const Entry& directory) const {
  return sites_.get(directory.path(), [&] {
    std::vector<Site> sites;
    for (const std::string_view name : split(site_directories, ' ')) {
      const Entry* entry = directory.find(name);
      if (entry != nullptr && entry->is_directory()) {
        std::ranges::move(configured_sites(*entry), std::back_inserter(sites));
      }
    }
    return sites;
  });
}

} // namespace doclint::markdown
