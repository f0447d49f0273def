// Where a checkout's sites are published.

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "prefixes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace doclint {
namespace {

/// Where generators write a site unless they are told otherwise.
constexpr std::string_view usual_outputs = ".vitepress/dist _site book build dist public site";

/// A site's URL without its scheme and its final slash.
struct SiteAddress {
  std::string host;
  std::string path;

  explicit SiteAddress(std::string_view url) {
    const std::string_view rest = without_scheme(trim(url));
    const std::size_t slash = std::min(rest.find('/'), rest.size());
    host = ascii_lower(rest.substr(0, slash));
    path = join_path("/", rest.substr(slash));
    path = file_name_of(path) == "index.html" ? std::string(parent_of(path)) : path;
    path = path == "/" ? "" : path;
  }

  bool is_on_pages() const {
    return host.ends_with(".github.io") || host.ends_with(".gitlab.io") ||
           host.ends_with(".codeberg.page");
  }
  /// Takes the last folder off the path, if it passes the test.
  template <class Test> std::string take_folder(const Test& test) {
    std::string folder(file_name_of(path));
    if (path.empty() || !test(folder)) {
      return {};
    }
    path.resize(path.size() - folder.size() - 1);
    return folder;
  }
};

class SitePrefixes {
public:
  SitePrefixes(const Context& run, const OwnRepository& repository,
               std::vector<OwnPrefix>& prefixes)
      : run_(run), repository_(repository), top_(*run.tree().find(repository.top)),
        sites_(find_sites(run, top_)), built_(find_built_sites(run, repository.top)),
        prefixes_(prefixes) {}

  void add_learnt() {
    std::map<std::string, std::vector<PublishedSite>> by_url;
    for (PublishedSite& site : sites_) {
      complete_url(site);
      if (const SiteAddress address(site.url); is_plausible(address)) {
        by_url["https://" + address.host + address.path].push_back(site);
      }
    }
    for (const auto& [url, sites] : by_url) {
      add(url, sites, built_from(sites, url), sites.front().settings, false);
    }
    for (const Entry* built : built_) {
      const std::string url = "https://" + domain_in(built->path());
      // The `index.html` of a package is the source of an application, with routes of its own.
      if (built->child("package.json") == nullptr && is_plausible(SiteAddress(url)) &&
          !by_url.contains(url)) {
        add(url, {}, built, {built->path() + "/CNAME"}, false);
      }
    }
  }

  void add_named(const std::string& url) {
    const SiteAddress wanted(url);
    std::vector<PublishedSite> sites;
    std::ranges::copy_if(sites_, std::back_inserter(sites), [&](const PublishedSite& site) {
      const SiteAddress own(site.url);
      return own.host == wanted.host && own.path == wanted.path;
    });
    sites = sites.empty() ? sites_ : sites;
    const Entry* built = built_from(sites, url);
    built = built == nullptr && built_.size() == 1 && sites.size() <= 1 ? built_.front() : built;
    if (sites.empty() && built == nullptr) {
      run_.remark("No site was found for --site-url; name its directory with --map-url.");
      return;
    }
    add(url, sites, built, {run_.settings().config_file}, true);
  }

private:
  /// GitHub Pages takes a site's domain from a file called CNAME.
  std::string domain_in(const std::string& directory) const {
    const Entry* file = run_.tree().find(directory + "/CNAME");
    const std::string text = file != nullptr && !file->is_symlink()
                                 ? run_.files().try_read_text(file->path()).value_or("")
                                 : "";
    return std::string(trim(std::string_view(text).substr(0, text.find('\n'))));
  }

  /// For a site whose settings give no host.
  void complete_url(PublishedSite& site) const {
    if (is_web_url(site.url)) {
      return;
    }
    std::vector<std::string> holders = site.contents;
    holders.push_back(site.directory);
    if (sites_.size() == 1) {
      holders.push_back(repository_.top);
    }
    for (const std::string& holder : holders) {
      if (const std::string domain = domain_in(holder); !domain.empty()) {
        site.url = "https://" + domain + join_path("/", site.url);
        site.settings = {holder + "/CNAME"};
        return;
      }
    }
    for (const RepositoryAddress& own : repository_.addresses) {
      if (own.host == "github.com" && join_path("/", site.url) == '/' + own.name()) {
        site.url = fmt::format("https://{}.github.io/{}", own.owner(), own.name());
        return;
      }
    }
  }

  /// New sites start with a sample address, or with that of the theme that they were copied from.
  bool is_plausible(const SiteAddress& address) const {
    const auto is_owners = [&](const RepositoryAddress& own) {
      return starts_ignoring_case(address.host, own.owner() + '.') ||
             starts_ignoring_case(address.path, '/' + own.name()) ||
             equals_ignoring_case(address.host, own.name());
    };
    const std::vector<RepositoryAddress>& own = repository_.addresses;
    return contains(address.host, '.') && address.host.find_first_of(":{$% ") == npos &&
           !is_one_of(address.host, "codeberg.org github.com gitlab.com") &&
           !(address.path.empty() &&
             is_one_of(address.host, "example.com example.net example.org")) &&
           (!address.is_on_pages() || own.empty() || std::ranges::any_of(own, is_owners));
  }

  /// The checked directory that was built from these sites; else null.
  const Entry* built_from(const std::vector<PublishedSite>& sites, std::string_view url) const {
    const SiteAddress address(url);
    const std::string home = address.host + address.path;
    for (const Entry* built : built_) {
      const Entry* sources = run_.sources_of(*built);
      const auto is_its_source = [&](const PublishedSite& site) {
        const bool is_usual_output =
            is_one_of(relative_path(built->path(), site.directory), usual_outputs) &&
            std::ranges::count(site.contents, built->path()) == 0;
        return is_usual_output || (sources != nullptr && sources->path() == site.directory);
      };
      const std::string map =
          run_.files().try_read_text(built->path() + "/sitemap.xml").value_or("");
      const std::size_t first = std::min(map.find("<loc>"), map.size());
      const std::string_view listed = std::string_view(map).substr(first);
      if (std::ranges::any_of(sites, is_its_source) || domain_in(built->path()) == home ||
          (!listed.empty() && without_scheme(listed.substr(5)).starts_with(home))) {
        return built;
      }
    }
    return nullptr;
  }

  /// Read the Docs may also build only the previews of a site that is published elsewhere.
  std::optional<Doubt> read_the_docs(const SiteAddress& address, const Place& setting) const {
    if (contains(address.host, ".readthedocs")) {
      return Doubt{Reason::site_host, setting};
    }
    for (const char* name : {".readthedocs.yaml", ".readthedocs.yml", "readthedocs.yml"}) {
      if (const Entry* file = address.is_on_pages() ? nullptr : top_.child(name)) {
        return Doubt{Reason::site_host, {file->path()}};
      }
    }
    return std::nullopt;
  }

  void add(const std::string& url, const std::vector<PublishedSite>& sites, const Entry* built,
           const Place& setting, bool is_named) {
    const std::string directory = built != nullptr ? built->path() : sites.front().contents.front();
    run_.describe(fmt::format("own site: {} (from {}), {} {}", url,
                              is_named ? "--site-url" : run_.shown(setting.path),
                              built != nullptr ? "built in" : "with its sources in",
                              run_.shown(built != nullptr ? directory : sites.front().directory)));
    const SiteAddress whole(url);
    const std::optional<Doubt> host = read_the_docs(whole, setting);
    const Branches& branches = repository_.branches;
    const UrlTarget current{.kind = UrlTarget::Kind::site,
                            .directory = directory,
                            .top = repository_.top,
                            .sites = built != nullptr ? std::vector<PublishedSite>{} : sites,
                            .other_files = host ? host : branches.other_files,
                            .other_version = branches.other_version};
    UrlTarget released = current;
    released.other_version = host.value_or(Doubt{Reason::other_branch, setting});

    SiteAddress base = whole;
    const std::string version = base.take_folder([](const std::string& folder) {
      return is_one_of(folder, development_folders) || folder == "stable" ||
             is_version_number(folder);
    });
    const std::string language = version.empty() ? "" : base.take_folder(is_language_folder);
    const bool has_mike = std::ranges::any_of(sites, &PublishedSite::is_versioned);
    if (version.empty() || is_named) {
      prefixes_.push_back(
          {whole.host, whole.path, version.empty() && (host || has_mike) ? released : current});
    }
    if (version.empty() && !host && !has_mike) {
      return;
    }
    for (const std::string_view folder : split(development_folders, ' ')) {
      // Elsewhere than on Read the Docs, `latest` is often the last release.
      const bool may_be_release = folder == "latest" && (has_mike || (!host && version != folder));
      const UrlTarget& target = may_be_release ? released : current;
      prefixes_.push_back(
          {base.host,
           fmt::format("{}/{}/{}", base.path, language.empty() ? "en" : language, folder), target});
      if (!version.empty() || !run_.tree().exists(join_path(directory, folder))) {
        prefixes_.push_back({base.host, fmt::format("{}/{}", base.path, folder), target});
      }
    }
  }

  const Context& run_;
  const OwnRepository& repository_;
  const Entry& top_;
  std::vector<PublishedSite> sites_;
  std::vector<const Entry*> built_;
  std::vector<OwnPrefix>& prefixes_;
};

} // namespace

bool is_language_folder(std::string_view name) {
  const std::string_view language = name.substr(0, name.find_first_of("-_"));
  return language.size() == 2 && name.size() <= 5 && std::ranges::all_of(language, is_lower);
}

void add_site_prefixes(const Context& run, const OwnRepository& repository,
                       std::span<const std::string> named, std::vector<OwnPrefix>& prefixes) {
  if (!named.empty() && std::ranges::none_of(named, is_http_url)) {
    return;
  }
  SitePrefixes sites(run, repository, prefixes);
  if (named.empty()) {
    sites.add_learnt();
  }
  for (const std::string& url : named) {
    if (is_http_url(url)) {
      sites.add_named(url);
    }
  }
}

} // namespace doclint
