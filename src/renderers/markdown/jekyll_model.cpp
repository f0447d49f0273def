#include "jekyll_model.h"

#include "addresses.h"

#include "doclint/base/lazy.h"
#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"
#include "doclint/fs/ignore_rules.h"
#include "doclint/links/links.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// The pattern of posts that the site's `permalink` stands for.
std::string jekyll_style(const std::string& permalink) {
  if (permalink.empty() || permalink == "date") {
    return "/:categories/:year/:month/:day/:title:output_ext";
  }
  if (permalink == "pretty") {
    return "/:categories/:year/:month/:day/:title/";
  }
  if (is_one_of(permalink, "ordinal weekdate")) {
    return "/:categories/:year/:y_day/:title:output_ext";
  }
  return permalink == "none" ? "/:categories/:title:output_ext" : permalink;
}

/// Jekyll's `slugify`. Its "pretty" mode keeps letter case and some punctuation.
std::string jekyll_slug(std::string_view name, bool is_pretty) {
  std::string words = is_pretty ? std::string(name) : unicode_lower(name);
  const auto is_dropped = [&](char c) {
    return is_ascii(c) && !is_alnum(c) && !(is_pretty && contains("._~!$&'()+,;=@", c));
  };
  std::ranges::replace_if(words, is_dropped, ' ');
  return replace_all(collapse_spaces(words), " ", "-");
}

std::string jekyll_exclusions(const YamlValue& root) {
  std::string lines = ".*\n_*\n/node_modules\n/vendor/bundle\n";
  for (const std::string& pattern : texts_of(root["exclude"])) {
    lines += "/" + pattern.substr(pattern.starts_with('/') ? 1 : 0) + "\n";
  }
  for (const std::string& pattern : texts_of(root["include"])) {
    lines += "!" + pattern + "\n";
  }
  return lines;
}

class JekyllModel : public SiteModel {
public:
  JekyllModel(const Context& run, SettingsFile settings, std::string source, bool rewrites_links)
      : run_(run), settings_(std::move(settings)), source_(std::move(source)),
        rewrites_links_(rewrites_links) {}

  bool publishes(const std::string& page) const override { return index().addresses.has(page); }

  Arrival follow(const SiteLink& link) const override {
    const std::string& role = link.link.role;
    if (role == "link_tag") {
      return linked_file(link);
    }
    if (role == "post_url") {
      return post(link);
    }
    if (role == "site_url") {
      return follow_address(link);
    }
    if (rewrites_links_ && !link.is_html()) {
      const std::string path = link.path.starts_with('/')
                                   ? join_path(source_, "." + link.path)
                                   : join_path(parent_of(link.page), link.path);
      if (publishes(path)) {
        return run_.tree().find(path);
      }
    }
    return index().addresses.follow(run_, link);
  }

  Arrival follow_address(const SiteLink& link) const override {
    return index().addresses.follow_to(run_, link, join_path("/", link.path), "");
  }

private:
  struct Index {
    Addresses addresses;
    StringMap<const Entry*> posts; ///< by their file's name, without its extension
    std::vector<std::string> post_names;
  };

  Arrival linked_file(const SiteLink& link) const {
    for (const std::string& top : {source_, collections_}) {
      const Entry* file = run_.tree().find(join_path(top, "./" + link.path));
      if (file != nullptr && file->is_file()) {
        // The tag finds a collection's document even if that gets no page.
        const bool is_known = publishes(file->path()) || contains("/" + link.path, "/_") ||
                              built_later(run_.tree(), file->path());
        return is_known ? Arrival(file) : unpublished(link, "is left out of the site");
      }
    }
    const std::string path = join_path(source_, "./" + link.path);
    const Suggestion near = links_of(run_).missing_file(link.path, path, source_).suggestion;
    return softened(contains(link.path, "assets/") ? index().addresses.unseen_theme : std::nullopt,
                    absent_from_site(run_, link, path, near));
  }

  Arrival post(const SiteLink& link) const {
    const std::string_view name = file_name_of(link.path);
    if (const auto known = index().posts.find(name); known != index().posts.end()) {
      return known->second;
    }
    const Suggestion near = near_posts_.nearest(name, index().post_names);
    return absent_from_site(
        run_, link, join_path(collections_, "_posts/" + link.path + ".md"),
        near.empty() ? ""
                     : near.spelled(link.path.substr(0, link.path.size() - name.size()) + near));
  }

  const Index& index() const {
    return index_.get([&] {
      const YamlValue& root = settings_.root;
      Index site;
      site.addresses.content = source_;
      // GitHub Pages sets `baseurl` itself, unless the site has a domain of its own.
      if (!root["baseurl"].text.empty()) {
        site.addresses.base_path = base_path_of(join_path("/", root["baseurl"].text));
      } else if (root["baseurl"].line != 0 || run_.tree().exists(source_ + "/CNAME")) {
        site.addresses.base_path = "";
      }
      if (!root["theme"].is_null() || !root["remote_theme"].is_null()) {
        site.addresses.unseen_theme = Doubt{Reason::extension, {settings_.path}};
      }
      if (!root["paginate"].is_null()) {
        add_pagers(site.addresses);
      }
      site.addresses.add_host_redirects(run_.tree(), source_);
      const IgnoreRules excluded(jekyll_exclusions(root));
      for_each_source(run_, source_, [&](const Entry& file) { add_file(file, excluded, site); });
      return site;
    });
  }

  /// A link to a list of posts names one of the first few.
  void add_pagers(Addresses& addresses) const {
    constexpr int pagers = 100;
    const std::string& chosen = settings_.root["paginate_path"].text;
    for (int number = 2; number <= pagers; ++number) {
      addresses.add_doubt(
          replace_all(chosen.empty() ? "/page:num" : chosen, ":num", std::to_string(number)),
          {Reason::build_output, settings_.place_of(settings_.root["paginate"])}, false);
    }
  }

  void add_file(const Entry& file, const IgnoreRules& excluded, Index& site) const {
    const std::string path = relative_path(file.path(), source_);
    const std::string in_collections = relative_path(file.path(), collections_);
    const std::string top = in_collections.substr(0, in_collections.find('/'));
    const YamlValue& collection = settings_.root["collections"][top.substr(1)];
    const bool is_page = format_of(path) == Format::markdown || format_of(path) == Format::html;
    if (contains("/" + path, "/_posts/")) {
      if (is_page) {
        add_post(file, in_collections, site);
      }
    } else if (top.starts_with('_') && top != in_collections && is_true(collection["output"])) {
      add_document(file, collection, in_collections.substr(top.size()), site.addresses);
    } else if (excluded.covers(path)) {
      return;
    } else if (file.is_directory()) {
      site.addresses.add_doubt(path, {Reason::unknown_route, {file.path()}}, true);
    } else if (is_page) {
      add_page(file, "/" + path, site.addresses);
    } else {
      site.addresses.add(file, "/" + path);
    }
  }

  /// What a page or a document that has no pattern of its own ends with.
  std::string ending() const { return style_.ends_with('/') ? "/" : ".html"; }

  void add_page(const Entry& file, const std::string& path, Addresses& addresses) const {
    const SettingsFile front = front_matter_of(run_, file);
    const std::string stem(without_extension(path));
    const std::string directory(parent_of(path));
    const std::string name(file_name_of(stem));
    const bool is_static = front.root.is_null() && format_of(path) == Format::html;
    const std::string pattern =
        name == "index" ? "/:path/" : "/:path/:basename" + (is_static ? ".html" : ending());
    add_at(file, front, "pages", pattern, {{"path", directory}, {"basename", name}}, addresses);
    // GitHub Pages makes an index of a README.
    if (equals_ignoring_case(name, "readme") && file.parent()->child("index.md") == nullptr) {
      addresses.add(file, directory);
    }
    if (front.root.is_null()) {
      addresses.add(file, path);
    }
  }

  void add_document(const Entry& file, const YamlValue& collection, const std::string& path,
                    Addresses& addresses) const {
    const std::string& chosen = collection["permalink"].text;
    if (format_of(path) != Format::markdown && format_of(path) != Format::html) {
      const std::string prefix = replace_all(chosen, ":collection", collection.key);
      addresses.add(file, join_path("/", (chosen.empty() ? collection.key
                                                         : prefix.substr(0, prefix.find(':'))) +
                                             path));
      return;
    }
    const SettingsFile front = front_matter_of(run_, file);
    const std::string_view name = without_extension(file.name());
    const std::string_view slug = front.root["slug"].text.empty() ? name : front.root["slug"].text;
    add_at(file, front, collection.key, chosen.empty() ? "/:collection/:path" + ending() : chosen,
           {{"collection", collection.key},
            {"name", jekyll_slug(name, false)},
            {"path", std::string(without_extension(path))},
            {"slug", jekyll_slug(slug, false)},
            {"title", jekyll_slug(slug, true)}},
           addresses);
  }

  void add_post(const Entry& file, const std::string& path, Index& site) const {
    const std::string_view name = without_extension(file.name());
    site.posts.emplace(name, &file);
    site.post_names.emplace_back(name);
    const SettingsFile front = front_matter_of(run_, file);
    StringMap<std::string> values;
    if (starts_with_date(name) && name.size() > 11) {
      const std::string_view slug =
          front.root["slug"].text.empty() ? name.substr(11) : front.root["slug"].text;
      values = {{"slug", jekyll_slug(slug, false)}, {"title", jekyll_slug(slug, true)}};
      // The day of a date with a time depends on the build's time zone.
      const std::string& date = front.root["date"].text;
      if (date.size() <= 10) {
        add_date(date.empty() ? name : date, values);
      }
    }
    if (find_nested(settings_.root["defaults"], "categories") == nullptr &&
        find_nested(settings_.root["defaults"], "category") == nullptr) {
      std::string categories = path.substr(0, path.find("_posts/"));
      for (const char* key : {"category", "categories"}) {
        for (const std::string& category : texts_of(front.root[key])) {
          const bool is_list = front.root[key].text.empty() || key == std::string_view("category");
          categories += "/" + unicode_lower(is_list ? category : replace_all(category, " ", "/"));
        }
      }
      values["categories"] = categories;
    }
    const std::string& own = settings_.root["collections"]["posts"]["permalink"].text;
    add_at(file, front, "posts", own.empty() ? style_ : own, std::move(values), site.addresses);
  }

  /// The page's own `permalink` outranks that of `defaults`, and both outrank `pattern`.
  void add_at(const Entry& file, const SettingsFile& front, std::string_view type,
              std::string pattern, StringMap<std::string> values, Addresses& addresses) const {
    if (is_false(front.root["published"])) {
      return;
    }
    for (const YamlValue& rule : settings_.root["defaults"].items) {
      const YamlValue& scope = rule["scope"];
      const std::string& within = scope["path"].text;
      const std::string& permalink = rule["values"]["permalink"].text;
      if (permalink.empty() || (!scope["type"].text.empty() && scope["type"].text != type)) {
        continue;
      }
      if (contains(within, '*')) {
        pattern = ":unknown";
      } else if (is_within(file.path(), join_path(source_, "./" + within)) ||
                 is_within(file.path(), join_path(collections_, "./" + within))) {
        pattern = permalink;
      }
    }
    const YamlValue& own = front.root["permalink"];
    values["output_ext"] = ".html";
    addresses.add_pattern(file, own.text.empty() ? pattern : own.text, values,
                          own.text.empty() ? Place{settings_.path} : front.place_of(own));
    for (const std::string& old : texts_of(front.root["redirect_from"])) {
      addresses.add(file, "/" + old);
    }
  }

  const Context& run_;
  SettingsFile settings_;
  std::string source_;
  std::string collections_ = join_path(source_, "./" + settings_.root["collections_dir"].text);
  std::string style_ = jekyll_style(settings_.root["permalink"].text);
  bool rewrites_links_;
  Lazy<Index> index_;
  LazyNameIndex near_posts_;
};

} // namespace

std::shared_ptr<const SiteModel> jekyll_model(const Context& run, SettingsFile settings,
                                              std::string source, bool rewrites_links) {
  return std::make_shared<JekyllModel>(run, std::move(settings), std::move(source), rewrites_links);
}

} // namespace doclint::markdown
