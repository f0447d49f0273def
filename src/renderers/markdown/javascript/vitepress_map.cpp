#include "site_map.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <re2/re2.h>

#include <algorithm>
#include <memory>

namespace doclint::markdown {
namespace {

/// One entry of `rewrites`, such as `'packages/:name/src/:rest*': ':name/:rest*'`.
class Rewrite {
public:
  Rewrite(std::string_view from, std::string_view to) {
    std::string regex;
    for (std::size_t at = 0; at < from.size();) {
      const Parameter parameter = parameter_at(from, at);
      if (parameter.size == 0) {
        regex += RE2::QuoteMeta(std::string(1, from[at++]));
        continue;
      }
      at += parameter.size;
      names_.emplace_back(parameter.name);
      // A parameter that may be empty takes the slash after it along.
      const bool is_optional = parameter.pattern == ".*" && char_at(from, at) == '/';
      regex += is_optional ? "(?:(.*)/)?" : "(" + std::string(parameter.pattern) + ")";
      at += is_optional ? 1 : 0;
    }
    for (std::size_t at = 0; at < to.size();) {
      const Parameter parameter = parameter_at(to, at);
      const auto number = std::ranges::find(names_, parameter.name) - names_.begin() + 1;
      replacement_ += parameter.size == 0 ? std::string(1, to[at]) : "\\" + std::to_string(number);
      at += std::max<std::size_t>(parameter.size, 1);
    }
    pattern_ = std::make_unique<RE2>("^" + regex + "$", RE2::Quiet);
    std::string error;
    is_understood_ = !from.starts_with('^') && !contains(from, '{') && pattern_->ok() &&
                     pattern_->NumberOfCapturingGroups() == std::ssize(names_) &&
                     pattern_->CheckRewriteString(replacement_, &error);
  }

  bool is_understood() const { return is_understood_; }
  bool apply(std::string& page) const { return RE2::Replace(&page, *pattern_, replacement_); }

private:
  struct Parameter {
    std::string_view name{};
    std::string_view pattern = "[^/]+";
    std::size_t size = 0;
  };

  static Parameter parameter_at(std::string_view text, std::size_t begin) {
    Parameter parameter;
    std::size_t at = begin;
    if (text[at] == ':') {
      for (++at; is_word(char_at(text, at));) {
        ++at;
      }
      parameter.name = text.substr(begin, at - begin);
    }
    if (char_at(text, at) == '(') {
      const std::size_t close = std::min(text.find(')', at), text.size());
      parameter.pattern = text.substr(at + 1, close - at - 1);
      at = close + 1;
    }
    if (at > begin && contains("*+", char_at(text, at))) {
      parameter.pattern = text[at++] == '*' ? ".*" : ".+";
    }
    parameter.size = at - begin;
    return parameter;
  }

  std::vector<std::string> names_;
  std::string replacement_;
  std::unique_ptr<RE2> pattern_;
  bool is_understood_ = false;
};

class VitePressReader {
public:
  VitePressReader(const Context& run, const Entry& mark)
      : run_(run), scripts_(run),
        map_{Generator::vitepress, std::string(parent_of(mark.path())), mark.path()} {}

  SiteMap read() {
    const JsValue none;
    const Entry* file = module_at(run_.tree(), map_.configuration + "/config");
    const JsValue& settings = file != nullptr ? scripts_.settings_of(*file) : none;
    map_.configuration = file != nullptr ? file->path() : map_.configuration;
    map_.set_address(settings["sitemap"]["hostname"], settings["base"], scripts_);
    const std::string sources = join_path(map_.directory, settings["srcDir"].string_or("."));
    map_.sections.push_back({"/", {sources}});
    const JsValue& assets = settings["vite"]["publicDir"];
    map_.static_directories = {join_path(sources, assets.string_or("public"))};
    map_.unknown_routes = scripts_.doubt_of(settings["srcDir"]);
    if (const auto doubt = scripts_.doubt_of(assets); doubt && !settings["vite"].is_computed()) {
      map_.open_routes.push_back({"/*", *doubt});
    }
    read_rewrites(settings["rewrites"]);
    add_pages(sources, settings["srcExclude"]);
    add_output(settings);
    const JsValue& slugify = settings["markdown"]["anchor"]["slugify"];
    if (!slugify.is_absent()) {
      map_.unknown_ids = Doubt{Reason::computed_setting, scripts_.place_of(slugify)};
    }
    if (const JsValue& hook = settings["markdown"]["config"]; !hook.is_absent()) {
      map_.rewritten_links = scripts_.doubt_of_plugin(hook);
    }
    map_.slugs_fragments = !is_first_version();
    add_menus(settings["themeConfig"]);
    for (const JsValue& locale : settings["locales"].items) {
      add_menus(locale["themeConfig"]);
    }
    return std::move(map_);
  }

private:
  void read_rewrites(const JsValue& rewrites) {
    keep_first(map_.unknown_routes, scripts_.doubt_of(rewrites));
    if (!rewrites.is(JsValue::Kind::object)) {
      return;
    }
    bool is_known = !rewrites.is_open;
    for (const JsValue& rule : rewrites.items) {
      if (rule.is_string() && rule.key.find_first_of(":(^") == npos) {
        renamed_.emplace(rule.key, rule.text);
      } else if (Rewrite rewrite(rule.key, rule.text);
                 rule.is_string() && rewrite.is_understood()) {
        rewrites_.push_back(std::move(rewrite));
      } else {
        is_known = false;
      }
    }
    if (!is_known) {
      keep_first(map_.unknown_routes, Doubt{Reason::computed_setting, scripts_.place_of(rewrites)});
    }
  }

  std::string url_of(std::string page) const {
    if (const auto name = renamed_.find(page); name != renamed_.end()) {
      page = name->second;
    } else {
      for (const Rewrite& rewrite : rewrites_) {
        if (rewrite.apply(page)) {
          break;
        }
      }
    }
    const std::string url = join_url("/", without_extension(page));
    return file_name_of(url) == "index" ? join_url(parent_of(url), "") : url;
  }

  void add_pages(const std::string& sources, const JsValue& excluded) {
    std::vector<std::string> pages = files_under(run_, sources, ".md");
    for (const std::string& page : pages) {
      // Other files that are no pages are parts for pages to include.
      if (is_for_repository(page)) {
        map_.outside.insert(join_path(sources, page));
      }
    }
    erase_matching(pages, excluded);
    for (const std::string& page : pages) {
      const std::string file = join_path(sources, page);
      map_.outside.erase(file);
      if (contains(page, '[')) {
        map_.open_routes.push_back({url_of(page), {Reason::unknown_route, {file}}});
      }
      map_.add_page(file, {url_of(page)});
    }
  }

  /// What the build writes beside the pages.
  void add_output(const JsValue& settings) {
    map_.add_route("/404", "");
    if (!settings["sitemap"].is_absent()) {
      map_.add_route("/sitemap.xml", "");
    }
    std::vector<const JsValue*> writers = elements_of(settings["vite"]["plugins"]);
    if (!settings["buildEnd"].is_absent()) {
      writers.push_back(&settings["buildEnd"]);
    }
    for (const JsValue* writer : writers) {
      if (const auto doubt = scripts_.doubt_of_plugin(*writer)) {
        for (const char* feed : {"/*.atom", "/*.json", "/*.rss", "/*.txt", "/*.xml"}) {
          map_.open_routes.push_back({feed, *doubt});
        }
        break;
      }
    }
  }

  bool is_first_version() {
    for (const Entry* directory = run_.tree().find(map_.directory); directory != nullptr;
         directory = directory->parent_in_checkout()) {
      const Entry* manifest = directory->child("package.json");
      for (const char* list : {"dependencies", "devDependencies"}) {
        const std::string version =
            manifest != nullptr ? scripts_.value_of(*manifest)[list]["vitepress"].string_or("")
                                : "";
        if (!version.empty()) {
          return version.substr(contains("^~", version.front()) ? 1 : 0).starts_with("1.");
        }
      }
    }
    return false;
  }

  void add_menus(const JsValue& theme) {
    add_menu(theme["nav"], "");
    const JsValue& sidebar = theme["sidebar"];
    if (!sidebar.is_absent()) {
      bool& needs_entry = map_.needs_sidebar_entry.emplace(map_.directory, true).first->second;
      needs_entry = needs_entry && is_literal(sidebar);
    }
    if (!sidebar.is(JsValue::Kind::object)) {
      add_menu(sidebar, "");
      return;
    }
    for (const JsValue& part : sidebar.items) {
      add_menu(part, "");
    }
  }

  void add_menu(const JsValue& menu, const std::string& outer_base) {
    for (const JsValue* item : elements_of(menu)) {
      if (!item->is(JsValue::Kind::object) || (*item)["base"].is_computed()) {
        continue;
      }
      const std::string base = (*item)["base"].string_or(outer_base);
      const JsValue& link = (*item)["link"];
      if (link.is_string() && !link.text.empty()) {
        map_.add_setting_link(link, scripts_);
        if (split_url(link.text).is_local()) {
          map_.setting_links.back().link.target = replace_all(base + link.text, "//", "/");
        }
      }
      add_menu((*item)["items"], base);
    }
  }

  const Context& run_;
  ConfigScripts scripts_;
  SiteMap map_;
  StringMap<std::string> renamed_;
  std::vector<Rewrite> rewrites_;
};

} // namespace

SiteMap vitepress_map(const Context& run, const Entry& mark) {
  return VitePressReader(run, mark).read();
}

} // namespace doclint::markdown
