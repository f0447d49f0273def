#include "../generators.h"
#include "../host_redirects.h"
#include "../site_links.h"
#include "mapped_links.h"
#include "page_ids.h"
#include "site_pages.h"

#include "doclint/base/paths.h"

#include <algorithm>
#include <map>

namespace doclint::markdown {
namespace {

class MappedSite final : public SiteModel {
public:
  MappedSite(const Context& run, SiteMap map) : run_(run), map_(std::move(map)) {}

  bool publishes(const std::string& page) const override { return map_.pages.contains(page); }

  bool leaves_out(const std::string& file) const override {
    const Section* section = map_.section_holding(file);
    const std::string& top = section != nullptr ? section->directories.front() : map_.directory;
    if (publishes(file)) {
      return false;
    }
    if (contains("/" + relative_path(file, top), "/.")) {
      return true;
    }
    if (section != nullptr) {
      return map_.outside.contains(file);
    }
    return is_for_repository(file) ||
           (!map_.has_unknown_sections &&
            !partials_.get([&] { return imported_documents(run_, map_); }).contains(file));
  }

  std::optional<Page> read(const std::string& page, std::string_view text) const override {
    return read_site_page(map_, page, text);
  }

  std::optional<PageNames> names_of(const std::string& page) const override {
    return ids_.of_page(page);
  }

  bool follows_links_of(const std::string& /*file*/) const override { return true; }
  Arrival follow(const SiteLink& link) const override { return links_.follow(link); }

  Arrival follow_address(const SiteLink& link) const override {
    // The `href` of an `<a>` must spell out the base.
    const std::string base = map_.base.substr(0, map_.base.size() - 1);
    const Link whole{.target = base + link.link.target, .role = "a"};
    Arrival arrival = links_.follow({link.site, map_.configuration, whole, base + link.path});
    const Resolution* verdict = std::get_if<Resolution>(&arrival);
    if (verdict == nullptr || verdict->problem() == nullptr) {
      return arrival;
    }
    Problem problem = *verdict->problem();
    problem.suggestion.erase(0, problem.suggestion.starts_with(map_.base) ? base.size() : 0);
    return with_problem(*verdict, std::move(problem));
  }

  Listing listing_of(const std::string& file) const override {
    const auto page = map_.pages.find(file);
    if (page == map_.pages.end()) {
      return Listing::no_page;
    }
    const bool is_start_page = route_key(page->second.url) == route_key("/");
    for (std::string_view above = parent_of(file); above != "/" && !is_start_page;
         above = parent_of(above)) {
      if (const auto needs = map_.needs_sidebar_entry.find(above);
          needs != map_.needs_sidebar_entry.end()) {
        return needs->second ? Listing::by_hand : Listing::automatic;
      }
    }
    return Listing::automatic;
  }

  void check_settings(const Site& site) const override {
    const SiteLinks links(run_);
    std::map<std::string, std::vector<const SettingLink*>> by_script;
    for (const SettingLink& setting : map_.setting_links) {
      by_script[setting.file].push_back(&setting);
    }
    for (const auto& [script, settings] : by_script) {
      const std::optional<std::string> text = run_.files().try_read_text(script);
      if (!text) {
        continue;
      }
      CheckedFile file{script, *text, Format::markdown};
      const LinkContext context{Host::github, script, run_.settings().root};
      for (const SettingLink* setting : settings) {
        file.add(setting->link, setting->resolution ? *setting->resolution
                                                    : links.resolve(setting->link, context, site));
      }
      run_.report(file);
    }
  }

private:
  const Context& run_;
  SiteMap map_;
  MappedLinks links_{run_, map_};
  SiteIds ids_{run_, map_};
  Lazy<StringSet> partials_;
};

Site site_of_map(const Context& run, SiteMap map) {
  for (auto& [from, place] : host_redirects(run.tree(), map.directory, map.static_directories)) {
    map.add_redirect(from.starts_with(map.base) ? from.substr(map.base.size() - 1) : from,
                     std::move(place));
  }
  Site site = site_at(map.configuration, ".", {map.generator});
  site.directory = map.directory;
  site.contents.clear();
  for (const Section& section : map.sections) {
    site.contents.push_back(section.directories.front());
  }
  site.contents.push_back(map.directory); // for partials
  site.has_known_syntax = map.generator == Generator::vitepress && !map.rewritten_links;
  site.url = map.unknown_base ? "" : map.origin + map.base;
  site.static_directories = map.static_directories;
  for (const auto& [file, address] : map.pages) {
    const std::string path = join_path("/", address.url);
    site.folders.insert(path.substr(1, path.find('/', 1) - 1));
  }
  site.slugs_fragments = map.slugs_fragments;
  site.model = std::make_shared<MappedSite>(run, std::move(map));
  return site;
}

} // namespace

std::optional<Site> docusaurus_site(const Context& run, const Entry& mark) {
  std::optional<SiteMap> map = mark.is_file() ? docusaurus_map(run, mark) : std::nullopt;
  return map ? site_of_map(run, std::move(*map)) : site_with_usual_contents(mark);
}

std::optional<Site> astro_site(const Context& run, const Entry& mark) {
  std::optional<SiteMap> map = mark.is_file() ? starlight_map(run, mark) : std::nullopt;
  return map ? site_of_map(run, std::move(*map)) : site_with_usual_contents(mark);
}

std::optional<Site> vitepress_site(const Context& run, const Entry& mark) {
  return mark.is_directory() ? std::optional(site_of_map(run, vitepress_map(run, mark)))
                             : std::nullopt;
}

} // namespace doclint::markdown
