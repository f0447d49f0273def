#include "hugo_content.h"

#include "doclint/base/paths.h"
#include "doclint/base/unicode.h"

#include <fmt/format.h>

namespace doclint::markdown {
namespace {

constexpr std::string_view hugo_page_extensions =
    ".ad .adoc .asciidoc .htm .html .markdown .md .mdown .org .pandoc .pdc .rst";

bool is_never_rendered(const YamlValue& options) {
  const YamlValue* render = find_nested(options, "render");
  return render != nullptr && is_one_of(render->text, "false link never");
}

class HugoIndexer {
public:
  HugoIndexer(const Context& run, const YamlValue& settings, const Place& configuration)
      : run_(run), tree_(run.tree()), settings_(settings), configuration_(configuration) {}

  HugoContent index(const std::vector<HugoMount>& mounts) {
    content_.addresses.base_path = base_path_of(setting("baseURL").text);
    content_.addresses.content = mounts.front().source;
    add_static_files();
    for (const HugoMount& mount : mounts) {
      const Entry* source = tree_.find(mount.source);
      if (source == nullptr || mount.is_filtered || !lies_in_checkout(run_, mount.source)) {
        add_open_directory(
            hugo_path(is_hugo_page(mount.target) ? parent_of(mount.target) : mount.target),
            {Reason::unknown_route, configuration_});
      } else if (source->is_file()) {
        add_file(*source, mount);
      } else {
        for_each_source(run_, mount.source, [&](const Entry& file) { add_file(file, mount); });
      }
    }
    const YamlValue& taxonomies = setting("taxonomies");
    for (const std::string& plural : taxonomies.is_null()
                                         ? std::vector<std::string>{"tags", "categories"}
                                         : texts_of(taxonomies)) {
      add_open_directory("/" + plural, {Reason::build_output, configuration_});
    }
    add_lists("/");
    return std::move(content_);
  }

private:
  const YamlValue& setting(std::string_view key) const {
    return entry_ignoring_case(settings_, key);
  }

  std::string language_prefix(const std::string& language) const {
    const std::string& chosen = setting("defaultContentLanguage").text;
    const bool is_default = equals_ignoring_case(language, chosen.empty() ? "en" : chosen);
    return is_default && !is_true(setting("defaultContentLanguageInSubdir")) ? "" : "/" + language;
  }

  void add_doubt(const std::string& logical, const Doubt& doubt, bool is_prefix) {
    content_.addresses.add_doubt(logical, doubt, is_prefix);
    for (const YamlValue& language : setting("languages").items) {
      content_.addresses.add_doubt("/" + ascii_lower(language.key) + logical, doubt, is_prefix);
    }
  }

  void add_open_directory(const std::string& logical, const Doubt& doubt) {
    content_.open_directories.emplace(logical, doubt);
    add_doubt(logical, doubt, true);
  }

  /// The home page and each top folder have a list of pages, with or without an `_index.md`.
  void add_lists(const std::string& logical) {
    add_doubt(logical, {Reason::build_output, configuration_}, false);
    add_doubt(join_path(logical, "page"), {Reason::build_output, configuration_}, true);
  }

  void add_static_files() {
    const std::string directory(parent_of(configuration_.path));
    Addresses& addresses = content_.addresses;
    std::vector<std::string> themes = texts_of(setting("theme"));
    for (const YamlValue& module : setting("module")["imports"].items) {
      themes.push_back(module["path"].text);
      for (const YamlValue& mount : module["mounts"].items) {
        if (const std::string target = "/" + mount["target"].text; is_within(target, "/content")) {
          add_open_directory(join_path("/", relative_path(target, "/content")),
                             {Reason::extension, configuration_});
        }
      }
    }
    for (const std::string& name : texts_of(setting("staticDir"))) {
      addresses.static_directories.push_back(join_path(directory, name));
    }
    for (const YamlValue& mount : setting("module")["mounts"].items) {
      const std::string& target = mount["target"].text;
      if (target == "static") {
        addresses.static_directories.push_back(join_path(directory, mount["source"].text));
      } else if (target.starts_with("static/")) {
        add_doubt(target.substr(target.find('/')), {Reason::unknown_route, configuration_}, true);
      }
    }
    // Hugo's own hook is on in a site of several languages.
    if (setting("languages").items.size() > 1 ||
        find_nested(setting("markup"), "renderHooks") != nullptr) {
      content_.hooks.emplace();
    }
    add_component(directory);
    const std::string& folder = setting("themesDir").text;
    for (const std::string& theme : themes) {
      add_component(join_path(join_path(directory, folder.empty() ? "themes" : folder), theme));
    }
    addresses.add_host_redirects(tree_, directory);
  }

  /// The site itself, or one of its themes.
  void add_component(const std::string& directory) {
    const Entry* top = tree_.find(directory);
    if (top == nullptr || top->children().empty()) {
      content_.addresses.unseen_theme = Doubt{Reason::extension, configuration_};
      content_.hooks = content_.hooks.value_or("");
      return;
    }
    // A template publishes the files of `assets` that it uses.
    content_.addresses.static_directories.push_back(directory + "/static");
    content_.addresses.static_directories.push_back(directory + "/assets");
    for_each_source(run_, directory + "/layouts", [&](const Entry& file) {
      if (file.name().starts_with("render-link.") || file.name().starts_with("render-image.")) {
        content_.hooks =
            content_.hooks.value_or("") + file.files().try_read_text(file.path()).value_or("");
      }
    });
  }

  /// The nearest directory above `file` that is a leaf bundle; else null.
  static const Entry* bundle_of(const Entry& file, const HugoMount& mount) {
    for (const Entry* above = file.parent(); above->path().size() > mount.source.size();
         above = above->parent()) {
      if (above->child("index.md") != nullptr && above->child("_index.md") == nullptr) {
        return above;
      }
    }
    return nullptr;
  }

  void add_file(const Entry& file, const HugoMount& mount) {
    const std::string path = join_path(mount.target, relative_path(file.path(), mount.source));
    if (file.is_directory() || file.name().starts_with("_content.")) {
      add_open_directory(hugo_path(file.is_directory() ? std::string_view(path) : parent_of(path)),
                         {Reason::extension, {file.path()}});
      return;
    }
    const Entry* bundle = bundle_of(file, mount);
    const bool is_resource =
        bundle != nullptr && (bundle != file.parent() || !file.name().starts_with("index."));
    if (is_hugo_page(path) && !is_resource) {
      add_page(file, path, mount.language);
      return;
    }
    content_.places.emplace(file.path(), std::pair{mount.language, hugo_path(parent_of(path))});
    if (format_of(path) != Format::markdown) {
      const std::string prefix = language_prefix(mount.language);
      content_.addresses.add(file, prefix + path);
      content_.addresses.add(file, prefix + hugo_path(parent_of(path)) + "/" + file.name());
    }
  }

  void add_page(const Entry& file, const std::string& path, std::string language) {
    std::string_view stem = without_extension(path);
    if (const std::string_view suffix = extension_of(stem);
        !suffix.empty() && entry_ignoring_case(setting("languages"), suffix.substr(1)).line != 0) {
      language = ascii_lower(suffix.substr(1));
      stem = without_extension(stem);
    }
    const bool is_list = file_name_of(stem) == "_index" || stem == "/index";
    const bool is_bundle = is_list || file_name_of(stem) == "index";
    const std::string_view written = is_bundle ? parent_of(stem) : stem;
    const std::string logical = hugo_path(written);
    content_.places.emplace(file.path(), std::pair{language, hugo_path(parent_of(path))});

    const SettingsFile front = front_matter_of(run_, file);
    const auto value = [&](std::string_view key) -> const YamlValue& {
      return entry_ignoring_case(front.root, key);
    };
    if (is_true(value("draft")) && !is_true(setting("buildDrafts"))) {
      return;
    }
    for (std::string name :
         {language + logical, fmt::format("{}:{}", language, file_name_of(logical))}) {
      content_.pages.emplace(name, &file);
      content_.names.push_back(std::move(name));
    }
    const std::string section = logical.substr(0, logical.find('/', 1));
    if (is_list || section != logical) {
      add_lists(is_list ? logical : section);
      content_.pages.emplace(language + section, tree_.find(parent_of(file.path())));
    }
    if (is_list) {
      content_.pages[language + logical] = &file;
    }
    if (is_never_rendered(value("cascade"))) {
      unrendered_.insert(logical);
    }
    if (!is_true(value("headless")) && !is_never_rendered(value("build")) &&
        !is_never_rendered(value("_build")) && !unrendered_.contains(parent_of(logical))) {
      add_addresses(file, front, language_prefix(language), written, is_list);
    }
  }

  void add_addresses(const Entry& file, const SettingsFile& front, const std::string& prefix,
                     std::string_view written, bool is_list) {
    const auto value = [&](std::string_view key) {
      return entry_ignoring_case(front.root, key).text;
    };
    const bool keeps_case = is_true(setting("disablePathToLower"));
    const std::string logical = hugo_path(written, keeps_case);
    const std::string name(file_name_of(logical));
    const std::string slug = value("slug").empty() ? name : hugo_path(value("slug"), keeps_case);
    const std::string section = logical.substr(1, logical.find('/', 1) - 1);
    StringMap<std::string> values{{"contentbasename", name},
                                  {"filename", name},
                                  {"section", section},
                                  {"sections", is_list ? logical : std::string(parent_of(logical))},
                                  {"slugorcontentbasename", slug},
                                  {"slugorfilename", slug}};
    if (!value("slug").empty()) {
      values["slug"] = slug;
    }
    add_date(value("date"), values);

    const YamlValue& permalinks = setting("permalinks");
    const YamlValue& by_kind = permalinks[is_list ? "section" : "page"][section];
    std::string pattern =
        by_kind.text.empty() && !is_list ? permalinks[section].text : by_kind.text;
    if (const std::string url = value("url"); !url.empty()) {
      pattern = url.starts_with('/') ? url : prefix + "/" + url;
    } else if (!pattern.empty()) {
      pattern = prefix + "/" + pattern;
    } else if (permalinks.kind == YamlValue::Kind::list || !permalinks["/"].is_null() ||
               (!setting("uglyURLs").is_null() && !is_false(setting("uglyURLs"))) ||
               find_nested(setting("languages"), "permalinks") != nullptr) {
      pattern = prefix + "/:unknown";
    } else {
      pattern = prefix + (is_list ? logical : join_path(parent_of(logical), slug)) + "/";
    }
    pattern += extension_of(pattern).empty() ? "/" : "";
    content_.addresses.add_pattern(file, pattern, values, configuration_);

    // A bundle's files move with its page.
    if (file.name().starts_with("index.") && !contains(pattern, ':')) {
      for_each_source(run_, file.parent()->path(), [&](const Entry& resource) {
        if (!is_hugo_page(resource.name())) {
          content_.addresses.add(
              resource,
              join_path("/" + pattern, relative_path(resource.path(), file.parent()->path())));
        }
      });
    } else if (file.name().starts_with("index.")) {
      add_doubt(pattern.substr(0, pattern.find(':')), {Reason::unknown_route, configuration_},
                true);
    }
    for (const std::string& alias : texts_of(entry_ignoring_case(front.root, "aliases"))) {
      const std::string address = join_path(parent_of(logical), alias);
      content_.addresses.add(file, address);
      content_.addresses.add(file, prefix + address);
    }
  }

  const Context& run_;
  const FileTree& tree_;
  const YamlValue& settings_;
  const Place& configuration_;
  HugoContent content_;
  /// The sections whose `cascade` keeps their pages from being rendered.
  StringSet unrendered_;
};

} // namespace

bool is_hugo_page(std::string_view path) {
  return is_one_of(extension_of(path), hugo_page_extensions);
}

std::string hugo_path(std::string_view path, bool keeps_case) {
  std::string address = replace_all(keeps_case ? std::string(path) : unicode_lower(path), " ", "-");
  std::erase_if(address, [](char c) { return !is_word(c) && !contains("./#+~-@", c); });
  return address;
}

HugoContent index_hugo_content(const Context& run, const YamlValue& settings,
                               const Place& configuration, const std::vector<HugoMount>& mounts) {
  return HugoIndexer(run, settings, configuration).index(mounts);
}

} // namespace doclint::markdown
