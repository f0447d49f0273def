#include "addresses.h"
#include "generators.h"

#include "doclint/base/lazy.h"
#include "doclint/base/paths.h"
#include "doclint/links/links.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Zola rewrites a link that starts with `@/`, and leaves any other for the browser.
class ZolaModel : public SiteModel {
public:
  ZolaModel(const Context& run, SettingsFile settings)
      : run_(run), settings_(std::move(settings)) {}

  bool publishes(const std::string& page) const override { return addresses().has(page); }

  Arrival follow(const SiteLink& link) const override {
    if (!link.path.starts_with("@/") || link.is_html()) {
      return addresses().follow(run_, link);
    }
    const std::string path = join_path(content_, link.path.substr(2));
    const Entry* file = run_.tree().find(path);
    if (file != nullptr && (publishes(path) || built_later(run_.tree(), path))) {
      return file;
    }
    if (file != nullptr) {
      return unpublished(link, "is a draft, or no page");
    }
    const Suggestion near = links_of(run_).missing_file(link.path, path, content_).suggestion;
    return absent_from_site(run_, link, path, near.empty() ? "" : near.spelled("@/" + near));
  }

  Arrival follow_address(const SiteLink& link) const override {
    return addresses().follow_to(run_, link, join_path("/", link.path), "");
  }

private:
  const Addresses& addresses() const {
    return addresses_.get([&] {
      const YamlValue& root = settings_.root;
      Addresses site;
      site.base_path = base_path_of(root["base_url"].text);
      site.content = content_;
      site.static_directories = {directory_ + "/static"};
      if (const YamlValue& theme = root["theme"]; !theme.text.empty()) {
        site.static_directories.push_back(
            join_path(directory_, "themes/" + theme.text + "/static"));
        if (!run_.tree().exists(site.static_directories.back())) {
          site.unseen_theme = Doubt{Reason::extension, settings_.place_of(theme)};
        }
      }
      add_lists(root, "", site);
      for (const YamlValue& language : root["languages"].items) {
        add_lists(language, "/" + language.key, site);
      }
      site.add_host_redirects(run_.tree(), directory_);
      for_each_source(run_, content_, [&](const Entry& file) { add_file(file, site); });
      return site;
    });
  }

  /// The front page and the taxonomies of one language.
  void add_lists(const YamlValue& language, const std::string& prefix, Addresses& site) const {
    site.add_doubt(prefix + "/", {Reason::build_output, {settings_.path}}, false);
    for (const YamlValue& taxonomy : language["taxonomies"].items) {
      site.add_doubt(prefix + "/" + taxonomy["name"].text,
                     {Reason::build_output, settings_.place_of(taxonomy)}, true);
    }
  }

  /// Nothing where Zola would transliterate.
  std::optional<std::string> slug_of(std::string_view name) const {
    if (const YamlValue& mode = settings_.root["slugify"]["paths"];
        is_one_of(mode.text, "off safe")) {
      return std::string(name);
    }
    if (!std::ranges::all_of(name, is_ascii)) {
      return std::nullopt;
    }
    std::string words = ascii_lower(name);
    std::ranges::replace_if(words, [](char c) { return !is_alnum(c); }, ' ');
    return replace_all(collapse_spaces(words), " ", "-");
  }

  void add_file(const Entry& file, Addresses& site) const {
    const std::string path = "/" + relative_path(file.path(), content_);
    if (file.is_directory()) {
      site.add_doubt(path, {Reason::unknown_route, {file.path()}}, true);
    } else if (extension_of(path) == ".md") {
      add_page(file, without_extension(path), site);
    } else {
      site.add(file, path);
    }
  }

  void add_page(const Entry& file, std::string_view stem, Addresses& site) const {
    const SettingsFile front = front_matter_of(run_, file);
    if (is_true(front.root["draft"])) {
      return;
    }
    std::string prefix;
    if (const std::string_view suffix = extension_of(stem);
        !suffix.empty() && !settings_.root["languages"][suffix.substr(1)].is_null()) {
      prefix = "/" + std::string(suffix.substr(1));
      stem = without_extension(stem);
    }
    const bool is_colocated = file_name_of(stem) == "index";
    stem = is_colocated ? parent_of(stem) : stem;
    std::string_view name = file_name_of(stem);
    if (starts_with_date(name) && name.size() > 11 &&
        !is_true(settings_.root["slugify"]["paths_keep_dates"])) {
      name.remove_prefix(11);
    }
    const std::string& chosen = front.root["slug"].text;
    std::string address = prefix + std::string(parent_of(stem)) + "/";
    if (name == "_index") {
      site.add_doubt(address + "page", {Reason::build_output, {file.path()}}, true);
    } else if (!front.root["path"].text.empty()) {
      address = "/" + front.root["path"].text + "/";
    } else {
      address += slug_of(chosen.empty() ? name : chosen).value_or(":unknown") + "/";
    }
    site.add_pattern(file, address, {}, {file.path()});
    for (const std::string& alias : texts_of(front.root["aliases"])) {
      site.add(file, "/" + alias);
    }
    if (is_colocated) {
      for_each_source(run_, file.parent()->path(), [&](const Entry& asset) {
        if (extension_of(asset.name()) != ".md") {
          site.add(asset, address + relative_path(asset.path(), file.parent()->path()));
        }
      });
    }
  }

  const Context& run_;
  SettingsFile settings_;
  std::string directory_{parent_of(settings_.path)};
  std::string content_ = join_path(directory_, "content");
  Lazy<Addresses> addresses_;
};

} // namespace

Site zola_site(const Context& run, const SettingsFile& settings) {
  Site site = site_at(settings.path, "content", {Generator::zola});
  site.url = settings.root["base_url"].text;
  site.static_directories = {site.directory + "/static"};
  site.has_known_syntax = true;
  site.template_directories = {"templates", "themes"};
  if (const YamlValue& mode = settings.root["slugify"]["anchors"];
      is_one_of(mode.text, "off safe")) {
    site.unknown_ids = Doubt{Reason::generated_id, settings.place_of(mode)};
  }
  if (lies_in_checkout(run, site.contents.front())) {
    site.model = std::make_shared<ZolaModel>(run, settings);
  }
  doubt_if_unparsed(settings, site);
  return site;
}

} // namespace doclint::markdown
