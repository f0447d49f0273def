#include "sites.h"

#include "generators.h"
#include "site_model.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/markdown/front_matter.h"
#include "doclint/syntax/markdown/mdx.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::markdown {
namespace {

/// A site may be configured in one of these, beside the directory of its pages.
constexpr std::string_view site_directories = "mkdocs site website";
constexpr std::string_view keys_of_site_pages =
    "aliases layout linkTitle nav_order permalink redirect_from sidebar_label sidebar_position "
    "slug sort_rank weight";

/// Front matter can show that a page is built into a site which is configured elsewhere.
bool is_meant_for_site(const YamlValue& front) {
  return std::ranges::any_of(front.items, [](const YamlValue& entry) {
    return !entry.is_null() && is_one_of(entry.key, keys_of_site_pages);
  });
}

bool claims(const Site& site, const std::string& page) {
  return !site.content_holding(page).empty() && !(site.model && site.model->leaves_out(page));
}

/// Takes out the extensions that the user's `adds-no-names` lists.
void settle_extensions(const Settings& settings, Site& site) {
  const auto is_settled = [&](const SiteExtension& extension) {
    return settings.adds_no_names.contains(extension.doubt.supplier);
  };
  std::erase_if(site.extensions, is_settled);
  if (site.shared_labels && is_settled(*site.shared_labels)) {
    site.shared_labels.reset();
  }
}

} // namespace

const Site* Sites::site_of(const std::string& page, std::string_view text) const {
  const Site* site = find_site(page, text);
  if (site == nullptr) {
    return nullptr;
  }
  const std::lock_guard lock(mutex_);
  if (used_.emplace(site->configuration.path, site).second) {
    if (site->configuration.path != page) {
      run_.describe(fmt::format("{} site: {} ({})", generator_name(site->flavor.generator),
                                run_.shown(site->directory), run_.shown(site->configuration.path)));
    }
    for (const auto& [place, error] : site->errors) {
      run_.remark(fmt::format("Could not read the settings at {}:{}: {}. Links that depend on them "
                              "are not judged.",
                              run_.shown(place.path), place.line, error));
    }
  }
  return site;
}

void Sites::check_settings() const {
  const Settings& settings = run_.settings();
  for (const auto& [path, site] : used_) {
    const auto holds_it = [&file = path](const std::string& top) { return is_within(file, top); };
    const bool is_named = settings.paths.empty() ? holds_it(settings.working_directory)
                                                 : std::ranges::any_of(settings.paths, holds_it);
    if (site->model && is_named) {
      site->model->check_settings(*site);
    }
  }
}

const Site* Sites::find_site(const std::string& page, std::string_view text) const {
  if (const NamedRenderer* named = run_.settings().renderer_of(page)) {
    return named_site_of(page, *named);
  }
  const Site* configured = configured_site_of(page);
  if (configured == nullptr) {
    return implied_site_of(page, text);
  }
  // Only GitHub shows a file that Jekyll leaves out and that was not written for it.
  if (configured->flavor.generator == Generator::jekyll && configured->model &&
      front_matter(text).empty() && !configured->model->publishes(page)) {
    return nullptr;
  }
  return configured;
}

std::vector<const Site*> Sites::sites_above(const std::string& path) const {
  std::vector<const Site*> sites;
  for (const Entry* directory = run_.tree().find(parent_of(path)); directory != nullptr;
       directory = directory->parent_in_checkout()) {
    for (const Site& site : sites_in(*directory)) {
      sites.push_back(&site);
    }
  }
  return sites;
}

const Site* Sites::configured_site_of(const std::string& page) const {
  for (const Site* site : sites_above(page)) {
    if (claims(*site, page)) {
      return site;
    }
  }
  return nullptr;
}

const Site* Sites::named_site_of(const std::string& page, const NamedRenderer& named) const {
  if (is_one_of(named.name, "doxygen github sphinx")) {
    return nullptr;
  }
  for (const Site* site : sites_above(page)) {
    if (claims(*site, page) &&
        (equals_ignoring_case(generator_name(site->flavor.generator), named.name) ||
         file_name_of(site->configuration.path).starts_with(named.name))) {
      return site;
    }
  }
  return &named_sites_.get(named.directory, [&] { return site_named_by_user(run_, named); });
}

const Site* Sites::implied_site_of(const std::string& page, std::string_view text) const {
  const SettingsFile front = read_front_matter(page, text);
  // Pandoc and rustdoc take a first line such as `% Traits` for the page's title.
  if (front.error.empty() && !is_meant_for_site(front.root) && !text.starts_with("% ") &&
      !is_mdx_file(page)) {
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
    const auto add_sites = [&](const Entry& holder) {
      std::ranges::move(configured_sites(run_, holder), std::back_inserter(sites));
    };
    add_sites(directory);
    // MkDocs' `docs_dir` may lead out of any folder.
    const bool is_in_checkout = is_within(directory.path(), run_.settings().checkout);
    for (const Entry& child : directory.children()) {
      if (child.is_directory() && (is_one_of(child.name(), site_directories) ||
                                   (is_in_checkout && child.child("mkdocs.yml") != nullptr))) {
        add_sites(child);
      }
    }
    // A generator that lists its pages knows better than one whose folders are guessed.
    std::ranges::stable_partition(
        sites, [](const Site& site) { return site.flavor.generator != Generator::other; });
    for (Site& site : sites) {
      settle_extensions(run_.settings(), site);
    }
    return sites;
  });
}

} // namespace doclint::markdown
