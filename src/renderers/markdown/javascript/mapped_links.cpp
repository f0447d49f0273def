#include "mapped_links.h"

#include "site_pages.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/links.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::markdown {
namespace {

bool is_asset_name(std::string_view path) {
  const std::string_view extension = extension_of(path);
  return extension.size() > 1 && !all_digits(extension.substr(1)) &&
         !is_one_of(extension, ".html .md .mdx");
}

/// The query and the fragment.
std::string suffix_of(const Link& link) {
  return link.target.substr(split_url(link.target).path.size());
}

} // namespace

MappedLinks::MappedLinks(const Context& run, const SiteMap& map) : run_(run), map_(map) {
  for (const auto& [key, file] : map.routes) {
    if (!key.ends_with('/') && format_of(file) == Format::markdown) {
      folders_.emplace(parent_of(key));
    }
  }
  folders_.erase("/");
}

Arrival MappedLinks::follow(const SiteLink& link) const {
  const auto page = map_.pages.find(link.page);
  const Request request{link.link, link.page, page != map_.pages.end() ? &page->second : nullptr,
                        link.path};
  if (std::optional<Arrival> arrival = by_file(request)) {
    return *arrival;
  }
  if (request.page != nullptr || link.path.starts_with('/')) {
    return by_url(request);
  }
  if (link.link.role == "setting") { // from the top, where the home page shows it
    return served_at(request, join_url("/", link.path))
        .value_or(unjudged({Reason::unknown_page, the_link_itself}));
  }
  return unjudged({Reason::page_template, {link.page}});
}

/// Nothing for a link that the generator leaves to the browser.
std::optional<Arrival> MappedLinks::by_file(const Request& request) const {
  const Link& link = request.link;
  const std::string& path = request.path;
  const bool is_bundled = is_one_of(link.role, "code_import image import") ||
                          (map_.generator == Generator::vitepress &&
                           is_one_of(link.role, "audio img script source style use video"));
  if (is_one_of(link.role, "code_import import") || (is_bundled && !path.starts_with('/')) ||
      (path.starts_with("@site/") && request.is_markdown() &&
       map_.generator == Generator::docusaurus)) {
    return bundled_file(request);
  }
  if (is_bundled) {
    // Vite also looks for `/a.png` at the top of the project.
    const std::string& top = map_.generator == Generator::vitepress
                                 ? map_.sections.front().directories.front()
                                 : map_.directory;
    const std::string file = join_path(top, "." + path);
    return map_.generator != Generator::docusaurus && run_.tree().is_file(file)
               ? std::optional<Arrival>(run_.tree().find(file))
               : std::nullopt;
  }
  const bool is_docusaurus = map_.generator == Generator::docusaurus && request.is_markdown();
  if (is_docusaurus && is_one_of(extension_of(path), ".md .mdx")) {
    return docusaurus_document(request);
  }
  // Docusaurus copies a file that is linked to. Elsewhere a definition may be that of an image.
  const std::string file = join_path(parent_of(request.file), path);
  if ((is_docusaurus || link.form == LinkForm::definition) && is_asset_name(path) &&
      !path.starts_with('/') && run_.tree().is_file(file)) {
    return run_.tree().find(file);
  }
  return std::nullopt;
}

Arrival MappedLinks::bundled_file(const Request& request) const {
  const std::string file = imported_path(map_, request.file, request.path);
  if (const Entry* found = run_.tree().find(file)) {
    return found;
  }
  const bool has_alias = contains("@~", request.path.front());
  const bool is_known_alias =
      request.path.starts_with("@site/") || (map_.generator == Generator::vitepress &&
                                             is_one_of(request.link.role, "code_import import"));
  if (has_alias && !is_known_alias) {
    return unjudged({Reason::computed_setting, {map_.configuration}});
  }
  return missing_source(request, file, parent_of(request.file));
}

Resolution MappedLinks::missing_source(const Request& request, const std::string& path,
                                       std::string_view directory) const {
  Problem missing = links_of(run_).missing_file(request.path, path, directory);
  const std::string near = join_path(directory, "./" + missing.suggestion);
  const bool needs_page =
      request.link.kind == LinkKind::link && format_of(path) == Format::markdown;
  if (needs_page && !map_.pages.contains(near)) {
    missing.suggestion.clear();
  }
  if (!missing.suggestion.empty()) {
    const bool needs_dot = request.path.starts_with('.') && !missing.suggestion.starts_with('.');
    missing.suggestion = missing.suggestion.spelled((needs_dot ? "./" : "") +
                                                    replace_all(missing.suggestion, " ", "%20") +
                                                    suffix_of(request.link));
  }
  return dead_unless_written(run_, map_.doubt_of_file(run_, path), std::move(missing), "");
}

Arrival MappedLinks::docusaurus_document(const Request& request) const {
  const std::string& path = request.path;
  const Section* section = map_.section_holding(request.file);
  if (section == nullptr) { // a partial, or a page of a plugin whose settings are computed
    return path.starts_with('.') ? bundled_file(request)
                                 : Arrival(unjudged({Reason::page_template, {request.file}}));
  }
  std::vector<std::string> starts;
  if (!path.starts_with('/')) {
    starts.emplace_back(parent_of(request.file));
    // A translation may link to a page that has none.
    if (section->directories.size() > 1) {
      starts.push_back(join_path(section->directories.back(),
                                 relative_path(starts.front(), section->directories.front())));
    }
  }
  if (!path.starts_with("./") && !path.starts_with("../")) {
    starts.insert(starts.end(), section->directories.begin(), section->directories.end());
    starts.push_back(map_.directory);
  }
  std::string unpublished;
  for (const std::string& start : starts) {
    const std::string file = join_path(start, "./" + path);
    if (map_.pages.contains(file) && map_.section_holding(file)->plugin == section->plugin) {
      return run_.tree().find(file);
    }
    unpublished = unpublished.empty() && run_.tree().exists(file) ? file : unpublished;
  }
  if (auto served = path.starts_with('/') ? served_at(request, path) : std::nullopt) {
    return *served;
  }
  if (unpublished.empty()) {
    return missing_source(request, join_path(starts.front(), "./" + path), starts.front());
  }
  const auto other = map_.pages.find(unpublished);
  if (other == map_.pages.end()) {
    return dead_unless(map_.rewritten_links ? map_.rewritten_links : map_.unknown_routes,
                       {.fault = Fault::missing_file,
                        .message = fmt::format("{} is not a page of the site", path)});
  }
  return dead_unless(map_.rewritten_links,
                     {.fault = Fault::missing_file,
                      .message = fmt::format("Docusaurus does not follow {} into the pages of "
                                             "another plugin",
                                             path),
                      .suggestion = sole(other->second.url + suffix_of(request.link))});
}

std::string MappedLinks::key_of(const Request& request, std::string_view url) const {
  // The routers of Docusaurus and VitePress drop `.html`.
  const bool has_ending =
      (url.ends_with(".html") && map_.generator != Generator::starlight) ||
      (url.ends_with(".md") && map_.generator == Generator::vitepress && request.link.role != "a");
  return route_key(has_ending ? without_extension(url) : url);
}

std::string MappedLinks::with_right_slash(const Request& request, const std::string& url) const {
  const std::string key = key_of(request, url);
  const auto route = map_.routes.find(key);
  if (map_.generator != Generator::vitepress || !request.is_markdown() ||
      route == map_.routes.end() || !map_.pages.contains(route->second) ||
      !extension_of(url).empty() || file_name_of(url) == "index") {
    return {};
  }
  const std::string& own = map_.pages.at(route->second).url;
  const bool has_folder = map_.routes.contains(join_url(key, ""));
  return (url.ends_with('/') ? !has_folder : own.ends_with('/')) ? own : "";
}

Arrival MappedLinks::by_url(const Request& request) const {
  const std::string& path = request.path;
  const std::string locale = request.page != nullptr ? request.page->locale : "";
  const bool is_absolute = path.starts_with('/');
  const std::string here = is_absolute ? "/" : join_url(map_.base, request.page->url);
  std::string url = join_url(here.substr(0, here.rfind('/')), path);
  const bool has_base = (url + "/").starts_with(map_.base);
  const bool gets_base =
      is_absolute && (request.link.role == "setting" ||
                      (map_.generator != Generator::starlight && request.link.role != "a" &&
                       (map_.generator == Generator::vitepress || request.link.role != "img")));
  // Docusaurus adds the base unless it is there already, and VitePress adds it always.
  if (has_base && (!gets_base || map_.generator == Generator::docusaurus)) {
    url = join_url("/", std::string_view(url).substr(map_.base.size() - 1));
  }
  if (gets_base && !is_within(route_key(url), locale.empty() ? "/" : locale)) {
    url = locale + url;
  }
  const std::optional<Arrival> served = served_at(request, url);
  if (!has_base && !gets_base) {
    if (!served || !is_absolute) {
      return unjudged({Reason::outside_site, the_link_itself});
    }
    return dead({.fault = Fault::missing_file,
                 .message = fmt::format("{} lacks the site's base, {}", path, map_.base),
                 .suggestion = sole(map_.base + request.link.target.substr(1))});
  }
  if (const std::string right = with_right_slash(request, url); !right.empty()) {
    return dead_unless(
        map_.unknown_routes,
        {.fault = Fault::missing_file,
         .message = fmt::format("VitePress has a page at {}, and none at {}", right, url),
         .suggestion = sole(right + suffix_of(request.link))});
  }
  if (served) {
    return *served;
  }
  if (map_.unknown_base && is_absolute && map_.generator != Generator::vitepress) {
    const std::string rest = url.substr(std::min(url.find('/', 1), url.size()));
    if (auto under_base = rest.size() > 1 ? served_at(request, rest) : std::nullopt) {
      return *under_base;
    }
  }
  return softened(is_absolute && !gets_base ? map_.unknown_base : std::nullopt,
                  missing_url(request, url));
}

std::optional<Arrival> MappedLinks::served_at(const Request& request,
                                              const std::string& url) const {
  for (const std::string& key : {url, key_of(request, url)}) {
    if (const auto route = map_.routes.find(key); route != map_.routes.end()) {
      const std::string& file = route->second.empty() ? map_.configuration : route->second;
      if (format_of(file) != Format::markdown && contains(request.link.target, '#')) {
        return unjudged({Reason::unread_text, {file}});
      }
      return run_.tree().find(file);
    }
  }
  const std::string locale = request.page != nullptr ? request.page->locale : "";
  const std::string path = url.substr(url.starts_with(locale + "/") ? locale.size() : 0);
  for (const std::string& directory : map_.static_directories) {
    for (const char* ending : {"", "/index.html", ".html"}) {
      if (const std::string file = join_path(directory, "./" + path + ending);
          run_.tree().is_file(file)) {
        return run_.tree().find(file);
      }
    }
  }
  return std::nullopt;
}

Resolution MappedLinks::missing_url(const Request& request, const std::string& url) const {
  const std::string key = key_of(request, url);
  for (const std::string& spelling : {key, route_key(url)}) {
    if (const auto redirect = map_.redirects.find(spelling); redirect != map_.redirects.end()) {
      return unjudged(redirect->second);
    }
  }
  Problem missing{.fault = Fault::missing_file,
                  .message = fmt::format("the site has nothing at {}", join_url(map_.base, url)),
                  .suggestion = suggestion_for(request, key),
                  .group = map_.directory + key};
  const bool is_typo = is_typo_of(request.link.target, missing.suggestion);
  for (const OpenRoute& open : map_.open_routes) {
    if (matches_route(open.pattern, key) || matches_route(open.pattern, route_key(url))) {
      return is_typo ? unjudged(open.doubt, std::move(missing)) : unjudged(open.doubt);
    }
  }
  std::optional<Doubt> doubt = map_.unknown_routes;
  const std::string source = join_path(parent_of(request.file), request.path);
  if (!request.path.starts_with('/') && run_.tree().is_file(source)) {
    const auto page = map_.pages.find(source);
    missing.message = fmt::format("{} is not published at this address", request.path);
    missing.suggestion.clear();
    if (page != map_.pages.end()) {
      missing.suggestion = sole(
          join_url(map_.generator == Generator::starlight ? map_.base : "/", page->second.url) +
          suffix_of(request.link));
    }
    keep_first(doubt, request.is_markdown() ? map_.rewritten_links : std::nullopt);
    return dead_unless(doubt, std::move(missing));
  }
  const std::vector<std::string> sources = sources_for(key);
  missing.path = sources.empty() ? "" : sources.front();
  for (const std::string& path : sources) {
    if (auto built = doubt ? std::nullopt : map_.doubt_of_file(run_, path)) {
      doubt = std::move(built);
      missing.path = path;
    }
  }
  // A plugin's pages lie in folders of their own, not among those that are written by hand.
  // Docusaurus needs the file of a Markdown image before any plugin has written.
  const bool needs_file = map_.generator == Generator::docusaurus && request.link.role == "image";
  if (!needs_file && !folders_.contains(parent_of(key))) {
    keep_first(doubt, map_.added_pages);
  }
  return dead_unless_written(run_, doubt, std::move(missing), request.link.target);
}

std::vector<std::string> MappedLinks::sources_for(const std::string& key) const {
  std::vector<std::string> sources;
  for (const Section& section : map_.sections) {
    if (!is_asset_name(key) && is_within(key, route_key(section.url))) {
      const std::string stem =
          join_path(section.directories.back(), relative_path(key, route_key(section.url)));
      sources.insert(sources.end(), {stem + ".md", stem + ".mdx", stem + "/index.md"});
    }
  }
  for (const std::string& directory : map_.static_directories) {
    sources.push_back(join_path(directory, "." + key + (is_asset_name(key) ? "" : "/index.html")));
  }
  return sources;
}

/// The link with one misspelt segment put right.
Suggestion MappedLinks::suggestion_for(const Request& request, const std::string& key) const {
  const Suggestion near = near_routes_
                              .get([&] {
                                std::vector<std::string> keys;
                                for (const auto& [known, file] : map_.routes) {
                                  if (!known.ends_with('/')) {
                                    keys.push_back(known);
                                  }
                                }
                                return NameIndex(std::move(keys));
                              })
                              .nearest(key);
  const std::vector<std::string_view> written = split(key, '/');
  const std::vector<std::string_view> meant = split(near, '/');
  const auto [wrong, right] = std::ranges::mismatch(written, meant);
  if (wrong == written.end() || right == meant.end() || wrong->size() < 3 ||
      !std::equal(wrong + 1, written.end(), right + 1, meant.end()) ||
      edit_distance(*wrong, *right, 2) > 1 + wrong->size() / 9 ||
      without_digits(*wrong) == without_digits(*right)) {
    return {};
  }
  std::string target = request.link.target;
  const std::size_t at = split_url(target).path.rfind(*wrong);
  return at == npos ? "" : near.spelled(target.replace(at, wrong->size(), percent_encode(*right)));
}

} // namespace doclint::markdown
