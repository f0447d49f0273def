#include "site_map.h"

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace doclint::markdown {
namespace {

constexpr std::string_view astro_page_extensions = ".markdown .md .mdoc .mdx";
constexpr std::string_view astro_plugins_without_pages =
    "@astrojs/markdoc @astrojs/mdx @astrojs/partytown @astrojs/preact @astrojs/react "
    "@astrojs/sitemap @astrojs/solid-js @astrojs/starlight @astrojs/starlight-docsearch "
    "@astrojs/svelte @astrojs/tailwind @astrojs/vue astro-expressive-code astro-icon astro-mermaid "
    "starlight-image-zoom starlight-links-validator starlight-sidebar-topics";

/// Astro makes a slug of each part of the path.
std::string astro_slug(std::string_view file) {
  std::string slug;
  for (const std::string_view part : split(without_extension(file), '/')) {
    slug += "/" + github_slug(part);
  }
  return slug;
}

/// `de` or `pt-br`.
bool is_language_tag(std::string_view name) {
  return name.size() == 2 || (name.size() > 4 && name.size() < 8 && name[2] == '-');
}

class StarlightReader {
public:
  StarlightReader(const Context& run, const Entry& mark)
      : run_(run), scripts_(run), settings_(scripts_.settings_of(mark)),
        map_{Generator::starlight, std::string(parent_of(mark.path())), mark.path()},
        sources_(join_path(map_.directory, settings_["srcDir"].string_or("src"))) {}

  std::optional<SiteMap> read() {
    const std::vector<const JsValue*> integrations = elements_of(settings_["integrations"]);
    const auto starlight = std::ranges::find_if(integrations, [](const JsValue* integration) {
      return plugin_name(*integration) == "@astrojs/starlight";
    });
    if (starlight == integrations.end()) {
      return std::nullopt;
    }
    const JsValue& options = plugin_options(**starlight);
    map_.set_address(settings_["site"], settings_["base"], scripts_);
    map_.static_directories = {
        join_path(map_.directory, settings_["publicDir"].string_or("public"))};
    map_.unknown_routes = scripts_.doubt_of(settings_["srcDir"]);
    read_loader();
    add_docs();
    add_fallbacks(options);
    add_astro_pages();
    read_redirects(settings_["redirects"]);
    read_plugins(settings_["integrations"]);
    read_plugins(options["plugins"]);
    for (const char* list : {"rehypePlugins", "remarkPlugins"}) {
      for (const JsValue* plugin : elements_of(settings_["markdown"][list])) {
        keep_first(map_.rewritten_links, scripts_.doubt_of_plugin(*plugin));
      }
    }
    add_sidebar(options["sidebar"]);
    // A translation has the entry of its original, and a plugin may add entries.
    map_.needs_sidebar_entry.emplace(sources_ + "/content/docs",
                                     is_literal(options["sidebar"]) &&
                                         options["locales"].is_absent() && !map_.added_pages);
    return std::move(map_);
  }

private:
  /// A loader of the site's own, or `generateId`, gives pages other slugs.
  void read_loader() {
    const Entry* file = module_at(run_.tree(), sources_ + "/content.config.ts");
    if (file == nullptr) {
      return;
    }
    const JsValue& collections = scripts_.exports_of(*file)["collections"];
    // A plugin's loader may say where the plugin publishes what it loads.
    for (const JsValue& collection : collections.items) {
      const JsValue& other = plugin_options(collection)["loader"];
      if (other.is(JsValue::Kind::call) && other.text.starts_with("starlight-")) {
        map_.add_plugin(other, scripts_);
      }
    }
    const JsValue& docs = collections["docs"];
    const JsValue& loader = plugin_options(docs)["loader"];
    if (!loader.is_absent() &&
        (loader.text != "@astrojs/starlight/loaders" || !loader.items.empty())) {
      keep_first(map_.unknown_routes, Doubt{Reason::computed_setting, scripts_.place_of(loader)});
    }
  }

  std::string url_of(const std::string& slug) const {
    const std::string key = route_key(slug);
    if (settings_["build"]["format"].text == "file") {
      return key == "/" ? key : key + ".html";
    }
    return settings_["trailingSlash"].text == "never" ? key : join_url(key, "");
  }

  void add_doc(const std::string& slug, const std::string& file) {
    map_.add_route(slug, file);
    map_.add_page(file, {url_of(slug)});
  }

  void add_docs() {
    const std::string docs = sources_ + "/content/docs";
    map_.sections.push_back({"/", {docs}});
    for (const std::string& page : files_under(run_, docs, astro_page_extensions)) {
      const std::string file = join_path(docs, page);
      const YamlValue front = front_matter_of(run_, *run_.tree().find(file)).root;
      if (!file_name_of(page).starts_with('_') && front["draft"].text != "true") {
        const std::string slug =
            route_key(front["slug"].is_null() ? astro_slug(page) : front["slug"].text);
        docs_.emplace(slug, file);
        add_doc(slug, file);
      }
    }
    for (const char* route : {"/404", "/404.html", "/sitemap-0.xml", "/sitemap-index.xml"}) {
      map_.add_route(route, "");
    }
  }

  static std::string first_segment(const std::string& slug) {
    return slug.substr(1, slug.find('/', 1) - 1);
  }

  /// A page that is not translated is published in each language, with the default one's text.
  void add_fallbacks(const JsValue& options) {
    const JsValue& locales = options["locales"];
    StringSet names;
    for (const JsValue& locale : locales.items) {
      names.insert(locales.is(JsValue::Kind::object) ? locale.key : "root");
    }
    const bool are_guessed =
        locales.is_computed() || locales.is_open || !settings_["i18n"].is_absent();
    for (const auto& [slug, file] : docs_) {
      if (are_guessed && is_language_tag(first_segment(slug))) {
        names.insert(first_segment(slug));
      }
    }
    names.erase("root");
    const std::string main =
        options["defaultLocale"].string_or(options["defaultLocale"].is_computed() ? "en" : "");
    default_locale_ = names.contains(main) ? "/" + main : "";
    for (const auto& [slug, file] : docs_) {
      const std::string first = first_segment(slug);
      if (default_locale_.empty() ? names.contains(first) : first != main) {
        continue;
      }
      for (const std::string& name : names) {
        const std::string translated = "/" + name + slug.substr(default_locale_.size());
        map_.add_route(route_key(translated), file);
        map_.add_route(url_of(translated), file);
      }
    }
  }

  void add_astro_pages() {
    const std::string pages = sources_ + "/pages";
    map_.sections.push_back({"/", {pages}});
    for (const std::string& page : files_under(run_, pages, ".astro .html .js .md .mdx .ts")) {
      const std::string file = join_path(pages, page);
      const std::string slug = "/" + std::string(without_extension(page));
      if (contains(slug, "/_")) {
        continue;
      }
      if (contains(slug, '[')) {
        map_.open_routes.push_back({slug, {Reason::unknown_route, {file}}});
      } else if (format_of(page) == Format::markdown) {
        add_doc(slug, file);
      } else {
        map_.add_route(slug, file);
        map_.add_route(url_of(slug), file);
      }
    }
  }

  void read_redirects(const JsValue& redirects) {
    if (redirects.is_computed() || redirects.is_open) {
      keep_first(map_.unknown_routes, Doubt{Reason::redirect, scripts_.place_of(redirects)});
    }
    for (const JsValue& redirect : redirects.items) {
      map_.add_redirect(redirect.key, scripts_.place_of(redirect));
    }
  }

  void read_plugins(const JsValue& list) {
    for (const JsValue* plugin : elements_of(list)) {
      if (!is_one_of(plugin_name(*plugin), astro_plugins_without_pages) &&
          scripts_.plugin_uses(*plugin, "injectRoute writeFile writeFileSync").value_or(true)) {
        map_.add_plugin(*plugin, scripts_);
      }
    }
  }

  void add_sidebar(const JsValue& items) {
    for (const JsValue* item : elements_of(items)) {
      if (item->is_computed()) {
        continue;
      }
      const JsValue& slug = item->is_string() ? *item : (*item)["slug"];
      if (slug.is_string()) {
        map_.add_setting_link(slug, scripts_, doc_with_slug(slug.text));
      }
      // Starlight puts the base and the locale before a link.
      const JsValue& link = (*item)["link"];
      if (link.is_string() && !link.text.empty()) {
        map_.add_setting_link(link, scripts_);
        if (!contains(link.text, ':')) {
          map_.setting_links.back().link.target = join_url("/" + default_locale_, link.text);
        }
      }
      if (const JsValue& folder = (*item)["autogenerate"]["directory"]; folder.is_string()) {
        map_.needs_sidebar_entry[join_path(sources_, "content/docs/" + folder.text)] = false;
      }
      add_sidebar((*item)["items"]);
    }
  }

  Resolution doc_with_slug(const std::string& slug) const {
    const std::string key = route_key(default_locale_ + "/" + slug);
    if (const auto doc = docs_.find(key); doc != docs_.end()) {
      return holds({doc->second});
    }
    const std::string path = sources_ + "/content/docs" + key + ".md";
    return dead_unless_written(
        run_, map_.unknown_routes ? map_.unknown_routes : map_.doubt_of_file(run_, path),
        {.fault = Fault::missing_file,
         .message = fmt::format("no page has the slug \"{}\"", slug),
         .path = path},
        slug);
  }

  const Context& run_;
  ConfigScripts scripts_;
  const JsValue& settings_;
  SiteMap map_;
  std::string sources_;
  std::map<std::string, std::string> docs_; ///< files by their slug
  std::string default_locale_;              ///< such as "/en"; empty for the root
};

} // namespace

std::optional<SiteMap> starlight_map(const Context& run, const Entry& mark) {
  return StarlightReader(run, mark).read();
}

} // namespace doclint::markdown
