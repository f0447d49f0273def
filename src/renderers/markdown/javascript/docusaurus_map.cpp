#include "docusaurus_names.h"
#include "docusaurus_sidebars.h"

#include "doclint/base/paths.h"

#include <algorithm>
#include <set>

namespace doclint::markdown {
namespace {

constexpr std::string_view docusaurus_plugins_without_pages =
    "classic css-cascade-layers debug google-analytics google-gtag google-tag-manager ideal-image "
    "live-codeblock mermaid pwa rsdoctor sass search-algolia sitemap svgr vercel-analytics";

/// `content-docs` for `@docusaurus/plugin-content-docs`, as Docusaurus lets it be written.
std::string short_plugin_name(const JsValue& plugin) {
  std::string name = plugin_name(plugin);
  for (const std::string_view prefix :
       {"@docusaurus/", "docusaurus-", "plugin-", "preset-", "theme-"}) {
    name.erase(0, name.starts_with(prefix) ? prefix.size() : 0);
  }
  return name;
}

/// An instance of the docs, blog or pages plugin.
struct ContentPlugin {
  std::string kind;
  const JsValue* options;
};

class DocusaurusReader {
public:
  DocusaurusReader(const Context& run, const Entry& mark)
      : run_(run), scripts_(run), settings_(scripts_.settings_of(mark)),
        map_{Generator::docusaurus, std::string(parent_of(mark.path())), mark.path()} {}

  std::optional<SiteMap> read() {
    map_.set_address(settings_["url"], settings_["baseUrl"], scripts_);
    const JsValue& statics = settings_["staticDirectories"];
    for (const JsValue* directory : elements_of(statics)) {
      map_.static_directories.push_back(join_path(map_.directory, directory->string_or("static")));
      keep_first(map_.unknown_routes, scripts_.doubt_of(*directory));
    }
    if (statics.is_absent()) {
      map_.static_directories = {map_.directory + "/static"};
    }
    map_.is_md_plain = is_one_of(settings_["markdown"]["format"].text, "detect md");
    if (const JsValue& hook = settings_["markdown"]["parseFrontMatter"]; !hook.is_absent()) {
      keep_first(map_.unknown_routes, scripts_.plugin_uses(hook, "slug").value_or(true)
                                          ? scripts_.doubt_of_plugin(hook)
                                          : std::nullopt);
    }
    for (const std::string_view list : {"presets", "plugins", "themes"}) {
      for (const JsValue* plugin : elements_of(settings_[list])) {
        read_plugin(*plugin, list == "presets");
      }
      if (settings_[list].is_open) {
        map_.has_unknown_sections = true;
        keep_first(map_.added_pages,
                   Doubt{Reason::computed_setting, scripts_.place_of(settings_[list])});
      }
    }
    if (contents_.empty()) { // a preset of its own may load them
      return std::nullopt;
    }
    add_locale("");
    for (const std::string& locale : locales()) {
      add_locale(locale);
    }
    add_menu(settings_["themeConfig"]["navbar"]["items"]);
    add_menu(settings_["themeConfig"]["footer"]["links"]);
    return std::move(map_);
  }

private:
  void add_classic(const JsValue& options) {
    for (const char* kind : {"docs", "blog", "pages"}) {
      if (!options[kind].is_word("false")) {
        contents_.push_back({kind, &options[kind]});
      }
    }
  }

  void read_plugin(const JsValue& plugin, bool is_preset) {
    const std::string name = short_plugin_name(plugin);
    const JsValue& options = plugin_options(plugin);
    if (name == "classic" && is_preset) {
      add_classic(options);
    } else if (is_one_of(name, "content-blog content-docs content-pages")) {
      contents_.push_back({name.substr(name.find('-') + 1), &options});
    } else if (name == "client-redirects") {
      read_redirects(options);
    } else if (!is_one_of(name, docusaurus_plugins_without_pages) &&
               scripts_.plugin_uses(plugin, "addRoute postBuild").value_or(true)) {
      map_.add_plugin(plugin, scripts_);
      map_.has_unknown_sections =
          map_.has_unknown_sections || (name.empty() && plugin.is_computed());
    }
  }

  void read_redirects(const JsValue& options) {
    const auto open = [&](const JsValue& cause) {
      keep_first(map_.unknown_routes, Doubt{Reason::redirect, scripts_.place_of(cause)});
    };
    if (!options["createRedirects"].is_absent()) {
      open(options["createRedirects"]);
    }
    if (options["redirects"].is_open) {
      open(options["redirects"]);
    }
    for (const JsValue* redirect : elements_of(options["redirects"])) {
      for (const JsValue* from : elements_of((*redirect)["from"])) {
        from->is_string() ? map_.add_redirect(from->text, scripts_.place_of(*from)) : open(*from);
      }
    }
  }

  /// Those that the settings list, and those that have translations.
  std::set<std::string> locales() const {
    std::set<std::string> names;
    for (const JsValue* locale : elements_of(settings_["i18n"]["locales"])) {
      names.insert(locale->string_or(""));
    }
    if (const Entry* translations = run_.tree().find(translations_directory())) {
      for (const Entry& locale : translations->children()) {
        names.insert(locale.is_directory() ? locale.name() : "");
      }
    }
    names.erase("");
    names.erase(settings_["i18n"]["defaultLocale"].string_or("en"));
    return names;
  }

  std::string translations_directory() const {
    return join_path(map_.directory, settings_["i18n"]["path"].string_or("i18n"));
  }

  /// `locale` is empty for the default one.
  void add_locale(const std::string& locale) {
    locale_ = locale.empty() ? "" : "/" + locale;
    for (const ContentPlugin& plugin : contents_) {
      const JsValue& options = *plugin.options;
      const bool is_pages = plugin.kind == "pages";
      keep_first(map_.unknown_routes, scripts_.doubt_of(options["path"]));
      map_.has_unknown_sections = map_.has_unknown_sections || options["path"].is_computed();
      keep_first(map_.unknown_routes, scripts_.doubt_of(options["routeBasePath"]));
      const std::string id = options["id"].string_or("default");
      const std::string name =
          "docusaurus-plugin-content-" + plugin.kind + (id == "default" ? "" : "-" + id);
      const Section section{
          join_url("/" + locale, options["routeBasePath"].string_or(is_pages ? "" : plugin.kind)),
          {join_path(translations_directory(), "./" + locale + "/" + name),
           join_path(map_.directory,
                     options["path"].string_or(is_pages ? "src/pages" : plugin.kind))},
          name};
      if (plugin.kind == "docs") {
        add_docs(options, section, id == "default" ? "" : id + "_");
      } else if (is_pages) {
        add_pages(options, section);
      } else {
        add_blog(options, section);
      }
      for (const char* list : {"beforeDefaultRemarkPlugins", "rehypePlugins", "remarkPlugins"}) {
        for (const JsValue* extension : elements_of(options[list])) {
          keep_first(map_.rewritten_links, scripts_.doubt_of_plugin(*extension));
        }
      }
    }
    for (const char* route : {"/404", "/opensearch.xml", "/search", "/sitemap.xml"}) {
      map_.add_route(locale_ + route, "");
    }
  }

  /// Starts a section, and calls `add` with each page's name, file and front matter.
  template <class Add>
  void for_each_page(const JsValue& options, Section section, std::string_view extensions,
                     const Add& add) {
    const std::string originals = section.directories.back();
    std::vector<std::string> names = files_under(run_, originals, extensions);
    if (options["exclude"].is_absent()) {
      std::erase_if(names, [](const std::string& name) {
        return contains("/" + name, "/_") || contains(name, ".test.");
      });
    }
    erase_matching(names, options["exclude"]);
    if (locale_.empty()) {
      section.directories = {originals};
    }
    for (const std::string& name : names) {
      const std::string translated = join_path(section.directories.front(), name);
      const std::string file =
          run_.tree().exists(translated) ? translated : join_path(originals, name);
      auto [front, is_new] = front_matter_.try_emplace(file);
      if (is_new && format_of(file) == Format::markdown) {
        front->second = front_matter_of(run_, *run_.tree().find(file)).root;
      }
      add(name, file, front->second);
    }
    map_.sections.push_back(std::move(section));
  }

  void add_page(const std::string& file, const YamlValue& front, std::string url) {
    const JsValue& slash = settings_["trailingSlash"];
    if (slash.is(JsValue::Kind::word)) {
      url = slash.is_word("true") ? join_url(url, "") : join_path("/", url);
    }
    if (front["draft"].text != "true") {
      map_.add_page(file, {std::move(url), locale_, map_.sections.size()});
    }
  }

  void add_pages(const JsValue& options, const Section& section) {
    for_each_page(options, section, ".js .jsx .md .mdx .ts .tsx",
                  [&](const std::string& name, const std::string& file, const YamlValue& front) {
                    std::string slug(without_extension(name));
                    slug.resize(slug.size() - (file_name_of("/" + slug) == "index" ? 5 : 0));
                    add_page(
                        file, front,
                        join_url(section.url, front["slug"].is_null() ? slug : front["slug"].text));
                  });
  }

  void add_blog(const JsValue& options, const Section& section) {
    if (!run_.tree().exists(section.directories.back())) {
      return;
    }
    for_each_page(options, section, ".md .mdx",
                  [&](const std::string& name, const std::string& file, const YamlValue& front) {
                    add_page(file, front, join_url(section.url, slug_of_post(name, front)));
                  });
    for (const char* route : {"", "archive", "atom.xml", "feed.json", "rss.xml"}) {
      map_.add_route(join_url(section.url, route), "");
    }
    for (const char* list : {"authors/*", "page/*", "tags/*"}) {
      map_.open_routes.push_back(
          {join_url(section.url, list), {Reason::unknown_route, {map_.configuration}}});
    }
  }

  /// `prefix` starts the names of this instance's versioned files.
  void add_docs(const JsValue& options, const Section& current, const std::string& prefix) {
    std::vector<std::string> names;
    const Entry* list = run_.tree().find(map_.directory + "/" + prefix + "versions.json");
    if (list != nullptr && !options["disableVersioning"].is_word("true")) {
      for (const JsValue* name : elements_of(scripts_.value_of(*list))) {
        names.push_back(name->text);
      }
    }
    names.emplace_back("current");
    // Where a condition picks the last version, each that it may pick counts.
    StringSet last;
    for (const JsValue* name : elements_of(options["lastVersion"])) {
      last.insert(name->is_string() ? name->text : "current");
    }
    if (!options["lastVersion"].is_string()) {
      last.insert(names.front());
    }
    for (const std::string& name : names) {
      const bool is_current = name == "current";
      const std::string folder = is_current ? name : "version-" + name;
      Section section = current;
      section.directories.front() += "/" + folder;
      std::string sidebars = options["sidebarPath"].string_or("");
      if (!is_current) {
        section.directories.back() = join_path(map_.directory, prefix + "versioned_docs/" + folder);
        sidebars = prefix + "versioned_sidebars/" + folder + "-sidebars.json";
      }
      const JsValue& path = options["versions"][name]["path"];
      keep_first(map_.unknown_routes, scripts_.doubt_of(path));
      const std::string own = is_current ? "next" : name;
      if (last.contains(name)) {
        section.url = join_url(current.url, path.string_or(""));
        add_version(options, section, sidebars);
      }
      if (!last.contains(name) || last.size() > 1) {
        section.url = join_url(current.url, path.string_or(own));
        add_version(options, section, sidebars);
      }
    }
  }

  void add_version(const JsValue& options, const Section& section, const std::string& sidebars) {
    DocsVersion version{section.url, section.directories.back()};
    const JsValue& parser = options["numberPrefixParser"];
    keep_first(map_.unknown_routes, scripts_.doubt_of(parser));
    for_each_page(options, section, ".md .mdx",
                  [&](const std::string& name, const std::string& file, const YamlValue& front) {
                    const DocName doc = name_of_doc(name, front, !parser.is_word("false"));
                    version.files_by_id.emplace(doc.id, file);
                    add_page(file, front, join_url(section.url, doc.slug));
                  });
    map_.open_routes.push_back(
        {join_url(section.url, "tags/*"), {Reason::unknown_route, {map_.configuration}}});
    read_docusaurus_categories(run_, version, map_);
    const Entry* file =
        sidebars.empty() ? nullptr : module_at(run_.tree(), join_path(map_.directory, sidebars));
    if (file != nullptr) {
      const bool checks = checked_sidebars_.insert(file->path()).second;
      read_docusaurus_sidebars(run_, *file, version, checks, scripts_, map_);
    } else if (const auto doubt = scripts_.doubt_of(options["sidebarPath"])) {
      map_.open_routes.push_back({join_url(section.url, "category/*"), *doubt});
    }
  }

  void add_menu(const JsValue& items) {
    for (const JsValue* item : elements_of(items)) {
      if (item->is(JsValue::Kind::object)) {
        map_.add_setting_link((*item)["to"], scripts_);
        add_menu((*item)["items"]);
      }
    }
  }

  const Context& run_;
  ConfigScripts scripts_;
  const JsValue& settings_;
  SiteMap map_;
  std::vector<ContentPlugin> contents_;
  StringMap<YamlValue> front_matter_;
  StringSet checked_sidebars_;
  std::string locale_; ///< the one that is being added, as `PageAddress` has it
};

} // namespace

std::optional<SiteMap> docusaurus_map(const Context& run, const Entry& mark) {
  return DocusaurusReader(run, mark).read();
}

} // namespace doclint::markdown
