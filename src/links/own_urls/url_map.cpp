#include "doclint/links/url_map.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/links.h"
#include "prefixes.h"

#include <algorithm>

namespace doclint {
namespace {

std::string_view host_in(std::string_view address) {
  return address.substr(0, address.find_first_of("/?#"));
}

/// The checkouts that the run's paths lie in. Outside git, a directory named elsewhere is one.
std::vector<const Entry*> checkouts_of(const Context& run) {
  const Settings& settings = run.settings();
  std::vector<const Entry*> tops;
  StringSet seen;
  for (const std::string& path :
       settings.paths.empty() ? std::vector{settings.working_directory} : settings.paths) {
    const std::string directory(run.tree().is_directory(path) ? path : parent_of(path));
    std::string top = run.tree().git_root(directory);
    if (top.empty()) {
      top = is_within(path, settings.checkout) ? settings.checkout : directory;
    }
    if (run.tree().is_directory(top) && seen.insert(top).second) {
      tops.push_back(run.tree().find(top));
    }
  }
  return tops;
}

UrlTarget target_of_mapping(const Context& run, const UrlMapping& mapping) {
  const std::string& prefix = mapping.prefix;
  const bool is_forge = contains(prefix, "/blob/") || contains(prefix, "/tree/");
  UrlTarget target{.kind = UrlTarget::Kind::files,
                   .directory = mapping.directory,
                   .host = is_forge ? Host::github : Host::web_server,
                   .top = mapping.directory};
  if (is_forge || contains(prefix, "/raw/") || without_scheme(prefix).starts_with("raw.")) {
    return target;
  }
  // The directory may be that of a site's configuration, or that of its pages.
  for (const Entry* above = run.tree().find(mapping.directory);
       above != nullptr && target.sites.empty(); above = above->parent_in_checkout()) {
    for (PublishedSite& site : run.sites_in(*above)) {
      if (site.directory == mapping.directory || site.contents.front() == mapping.directory) {
        target.kind = UrlTarget::Kind::site;
        target.sites.push_back(std::move(site));
      }
    }
  }
  return target;
}

} // namespace

struct UrlMap::Table {
  const Settings& settings;
  StringMap<UrlTarget> named{};  ///< by the prefix of `--map-url`
  StringMap<OwnPrefix> learnt{}; ///< by the whole prefix in lower case
  StringSet hosts{};             ///< of those that were learnt
};

UrlMap::UrlMap(const Context& run) : table_(new Table{run.settings()}) {
  const Settings& settings = run.settings();
  for (const auto& [key, mapping] : settings.url_mappings) {
    table_->named.emplace(mapping.prefix, target_of_mapping(run, mapping));
  }
  std::vector<OwnPrefix> prefixes;
  for (const Entry* top : checkouts_of(run)) {
    const OwnRepository repository = learn_repository(run, *top, settings.repositories);
    add_repository_prefixes(run, repository, prefixes);
    add_site_prefixes(run, repository, settings.site_urls, prefixes);
  }
  for (OwnPrefix& prefix : prefixes) {
    const std::string key = ascii_lower(prefix.any_case + prefix.exact_case);
    table_->hosts.emplace(host_in(key));
    table_->learnt.emplace(key, std::move(prefix));
  }
}

UrlMap::~UrlMap() = default;

bool UrlMap::may_map(std::string_view url) const {
  return !table_->named.empty() ||
         (!table_->hosts.empty() &&
          table_->hosts.contains(ascii_lower(host_in(without_scheme(url)))));
}

std::optional<MappedUrl> UrlMap::find(std::string_view address) const {
  if (const UrlMapping* mapping = mapping_for(address, table_->settings)) {
    const std::size_t end = mapping->prefix.size() - (mapping->prefix.ends_with('/') ? 1 : 0);
    return MappedUrl{&table_->named.at(mapping->prefix), address.substr(0, end),
                     address.substr(end)};
  }
  const std::string_view written = without_scheme(address);
  const std::string lower = may_map(address) ? ascii_lower(written) : "";
  for (std::size_t end = lower.size(); end != npos && end > 0; end = lower.rfind('/', end - 1)) {
    const auto known = table_->learnt.find(std::string_view(lower).substr(0, end));
    if (known == table_->learnt.end()) {
      continue;
    }
    const OwnPrefix& own = known->second;
    const std::string_view rest = written.substr(end);
    if (written.substr(0, end).ends_with(own.exact_case) &&
        (own.target.kind != UrlTarget::Kind::repository_home || rest.size() <= 1)) {
      return MappedUrl{&own.target, address.substr(0, address.size() - rest.size()), rest};
    }
  }
  return std::nullopt;
}

std::string_view without_scheme(std::string_view url) {
  if (!is_web_url(url) || !contains(url, "//")) {
    return {};
  }
  url.remove_prefix(url.find("//") + 2);
  return url.substr(starts_ignoring_case(url, "www.") ? 4 : 0);
}

Resolution softened_offline(const Context& run, const std::optional<Doubt>& doubt,
                            Resolution resolution) {
  Resolution soft = softened(doubt, std::move(resolution));
  return run.settings().online && soft.is_unjudged() ? unjudged(*soft.doubt()) : soft;
}

bool has_placeholder(std::string_view path) {
  return path.find_first_of("{}<>$*|") != npos || contains(path, "%s") || contains(path, "...") ||
         contains(path, "…");
}

} // namespace doclint
